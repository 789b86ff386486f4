import type { Block } from '../prose/blocks';
import { heading, joinParagraphs, unlink, type Content } from '../prose/linkedText';
import { withInfobox, type InfoboxFields } from './infobox';

/** Sections that list publications, whose towns and years are nobody's whereabouts. */
const BACK_MATTER =
  /^(?:see also|references?|(?:foot|end|explanatory )?notes?(?: (?:and|&) \w+)?|references and \w+|citations|(?:primary |secondary )?sources|further reading|external links?|works cited|(?:selected )?(?:bibliography|publications|filmography|discography))$/i;

/** Mends the gaps that dropped markup leaves, as in "Ada Marr ( ; born 1871 , Leeds)". */
function tidy(paragraph: string): string {
  return paragraph
    .replace(/\s+/g, ' ')
    .replace(/\([ ,;:]+/g, '(')
    .replace(/ ?\(\)/g, '')
    .replace(/(?: ?[,;]){1,5} ?(?=[,;)])| (?=[,;)]|\.(?: |$))/g, '');
}

/** The text of an article: its prose, then what its infobox says of birth and death. */
export function articleText(blocks: Block[], infobox: InfoboxFields, title?: string): Omit<Content, 'fields'> {
  const paragraphs: string[] = [];
  let skippedLevel = Infinity;
  for (const { text, level, isAlt } of blocks) {
    if (level && level <= skippedLevel) skippedLevel = BACK_MATTER.test(unlink(text).text.trim()) ? level : Infinity;
    if (skippedLevel === Infinity && !isAlt && /[\p{L}\d]/u.test(text))
      paragraphs.push(level ? heading(text) : tidy(text));
  }
  const prose = joinParagraphs(paragraphs);
  return title ? withInfobox(prose, infobox, title) : prose;
}
