import { fold, foldedWords } from '../../domain/names';
import { COMPRESSED } from '../bytes';
import { documentOfContent, type Origin } from '../documentOfRecord';
import type { Read } from '../sourceItem';
import { readPage } from '../wikipedia/page';
import { ENGLISH_WIKIPEDIA, titleOfPath } from '../wikipedia/titles';
import { readWikitext } from './readWikitext';

/** The page's title, if the file is named after it: "Marie_Curie.wiki" is, and "page 1.wiki" is not. */
function titleOf(fileName: string, wikitext: string): string | undefined {
  const stem = fileName.replace(COMPRESSED, '').replace(/\.\w+$/, '');
  const title = titleOfPath(stem);
  const bold = /'''([^'\n][^\n]{0,200}?)'''/.exec(wikitext)?.[1] ?? '';
  const inBold = foldedWords(bold);
  if (!/^\P{Ll}/u.test(stem)) return stem && fold(bold) === fold(title) ? bold : undefined;
  return /^\D+ \D/.test(title) ||
    foldedWords(title).some((word) => inBold.includes(word)) ||
    wikitext.includes(`${title} `)
    ? title
    : undefined;
}

/** A file of wikitext is the English Wikipedia's page of its name. */
export function readWikitextFile(wikitext: string, fileName: string, source: string, origin: Origin): Read {
  const title = titleOf(fileName, wikitext);
  if (title) return readPage({ title, site: ENGLISH_WIKIPEDIA, wikitext }, source, { ...origin, allPages: true });
  // With no title, the name in bold that opens an article is the subject's.
  const [, bold] = /^(?:Sir |Dr\.? )?'''(\p{Lu}[\p{L} .-]{1,100})'''/mu.exec(wikitext) ?? [];
  return documentOfContent({ fields: { title: bold }, ...readWikitext(wikitext, bold) }, source, origin);
}
