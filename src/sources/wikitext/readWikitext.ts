import { decodeHTMLStrict } from 'entities';
import { LifepathsError } from '../../domain/errors';
import { withoutQualifier } from '../../domain/names';
import { MAX_WIKITEXT_LENGTH } from '../lines';
import type { Block } from '../prose/blocks';
import { linked, unlink, withoutControls, type Content } from '../prose/linkedText';
import { articleText } from '../wikipedia/articleText';
import type { InfoboxFields } from '../wikipedia/infobox';
import { linkTarget } from '../wikipedia/linkTarget';
import { expand } from './expand';
import { parseTemplate, renderTemplate, type Template } from './templates';
import { withoutTags, withoutUnread } from './withoutTags';

const EXTERNAL_LINK = /\[(?:https?:|ftp:)?\/\/[^\s[\]]*(?: ([^[\]\n]*(?:\[\[[^[\]\n]*\]\][^[\]\n]*){0,9}))?\]/g;
/** Images with their captions, categories, and the page's twins in other languages. */
const UNSEEN_LINK = /^\s*(?:(?:[Ff]ile|[Ii]mage|[Cc]ategory|FILE|IMAGE) ?:|(?:[a-z]{2,3}(?:-[a-z-]+)?|simple):)/;
const LEFT_OVER = /'{2,}|__[A-Z]+__|[{}|]|\[\[|\]\]/g;
const INFOBOX_KEYS: Record<keyof InfoboxFields, RegExp> = {
  birthDate: /^(?:birth[_ ]?date|date[_ ]?of[_ ]?birth)$/,
  birthPlace: /^(?:birth[_ ]?place|(?:place|city)[_ ]?of[_ ]?birth)$/,
  deathDate: /^(?:death[_ ]?date|date[_ ]?of[_ ]?death)$/,
  deathPlace: /^(?:death[_ ]?place|(?:place|city)[_ ]?of[_ ]?death)$/,
};

function plain(text: string, lineBreak = ' '): string {
  const bare = withoutTags(text, lineBreak).replace(LEFT_OVER, '');
  // A bracket with no partner is what is left of a broken link.
  return decodeHTMLStrict(bare.replace(/(\[[^[\]]*\])|[[\]]/g, '$1'));
}

function renderLink([target = '', ...labels]: string[], hasLinks: boolean): string {
  if (UNSEEN_LINK.test(target) && (!labels.length || /^\s*(?:file|image|category)/i.test(target))) return '';
  const written = target.replace(/^\s*:/, '');
  const label = labels.length ? labels.join(' ') || withoutQualifier(written) : written;
  const title = hasLinks ? linkTarget(decodeHTMLStrict(target), label) : undefined;
  // Later steps would take the two quotes of a title for italics.
  return linked(title?.replaceAll("''", '&#39;&#39;'), label.replace(/'{2,}/g, '').replaceAll('\n', ' '));
}

function noteInfobox({ named }: Template, fields: InfoboxFields): void {
  for (const [field, pattern] of Object.entries(INFOBOX_KEYS) as [keyof InfoboxFields, RegExp][]) {
    const value = [...named].find(([key, filled]) => filled && pattern.test(key))?.[1];
    if (value) fields[field] ??= plain(value, ', ');
  }
}

/** Lines of prose join into paragraphs. A list item or a heading is one by itself, and tables are dropped. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let [goesOn, inTable] = [false, false];
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    const level = line.endsWith('=') ? /^={1,6}/.exec(line)?.[0].length : undefined;
    inTable = /^(?::*\{\||[|!])/.test(line) ? !line.startsWith('|}') : inTable && !!line && !level;
    const marker = /^(?:[*#:;]+|-{4,}|=+)?/.exec(line)![0];
    const isProse = !!line && !inTable && !line.startsWith('|}');
    if (isProse && goesOn && !marker) blocks.at(-1)!.text += ` ${line}`;
    else if (isProse)
      blocks.push({
        text: level ? line.slice(marker.length).replace(/={1,7}$/, '') : line.slice(marker.length),
        level,
      });
    goesOn = isProse && !marker;
  }
  return blocks.map((block) => ({ ...block, text: plain(block.text) }));
}

/** The prose of a page's wikitext, with its links and its infobox. Time is linear in the length, whatever is broken. */
export function readWikitext(wikitext: string, title: string | undefined, hasLinks = true): Omit<Content, 'fields'> {
  if (wikitext.length > MAX_WIKITEXT_LENGTH)
    throw new LifepathsError('TOO_LARGE', `its wikitext is longer than ${MAX_WIKITEXT_LENGTH} characters`);
  const infobox: InfoboxFields = {};
  const source = withoutUnread(withoutControls(wikitext).replaceAll('\r\n', '\n')).replace(EXTERNAL_LINK, '$1');
  const text = expand(source, {
    link: (parts) => renderLink(parts, hasLinks),
    template(parts, inLead) {
      const template = parseTemplate(parts);
      // An infobox further down is someone else's.
      if (template.name === 'persondata' || (inLead && template.name.includes('infobox')))
        noteInfobox(template, infobox);
      const words = renderTemplate(template);
      return hasLinks ? words : unlink(words).text;
    },
  });
  return articleText(blocksOf(text), infobox, title);
}
