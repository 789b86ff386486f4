import type { Redirect } from '../../domain/document';
import { messageOf } from '../../domain/errors';
import { documentOfContent } from '../documentOfRecord';
import type { Content } from '../prose/linkedText';
import type { Read, ReadOptions } from '../sourceItem';
import { readWikitext } from '../wikitext/readWikitext';
import { linkTarget } from './linkTarget';
import { ownTitles } from './ownTitles';
import { isEnglish, urlOfTitle } from './titles';

/** A page of a wiki, from whichever source. */
export interface Page {
  title: string;
  /** What stands before the title in its address. */
  site: string;
  wikitext: string;
  revision?: string | number;
  wikidata?: string;
  /** The titles that redirect to it, or to a part of it. */
  otherTitles?: string[];
}

const REDIRECT = /^\s*#REDIRECT\s*(?::\s*)?\[\[([^\]|]*)/i;
/** The title is someone or something else, of whom the target only tells. */
const TO_ANOTHER =
  /\{\{ ?R(?:edirect)? (?:from (?:relative|spouse|member|person|child|parent|victim)|to (?:related|relative|spouse|list|section|joint))/i;
const LIFE_CATEGORY =
  /Category ?:[ _]?(?:\d+(?:s|\w\w-century)?(?:[ _]BCE?)?[ _](?:births|deaths)|Living[ _]people|Year[ _]of[ _](?:birth|death)[ _])/i;
const LIFE_TEMPLATE =
  /\{\{ ?(?:Persondata|Lifetime|BD|BLP)\b|\|\s{0,40}(?:birth|death)_date\s{0,40}=[ \t]{0,40}[\d{a-z]/i;

/** Whether a page's wikitext, or its list of categories, shows it to be one person's life. */
export function isBiography(text: string): boolean {
  return LIFE_CATEGORY.test(text) || LIFE_TEMPLATE.test(text);
}

function redirectsOf({ title, site, wikitext, otherTitles = [] }: Page, text = ''): Redirect[] {
  if (!isEnglish(site)) return [];
  const target = REDIRECT.exec(wikitext)?.[1];
  if (target === undefined) return ownTitles(otherTitles, title, text).map((from) => ({ from, to: title }));
  const to = linkTarget(target, title);
  return to && to !== title && !TO_ANOTHER.test(wikitext) ? [{ from: title, to }] : [];
}

/** A page as a document, or skipped if it is a redirect or not wanted. `read` stands in where there is no wikitext. */
export function readPage(
  page: Page,
  source: string,
  options: ReadOptions,
  read = (): Omit<Content, 'fields'> => readWikitext(page.wikitext, page.title, isEnglish(page.site)),
): Read {
  const { title, site, wikitext, revision, wikidata } = page;
  const skipped = { source, skipped: true as const };
  if (REDIRECT.test(wikitext)) return { ...skipped, redirects: redirectsOf(page) };
  if (!(options.allPages || isBiography(wikitext))) return skipped;
  try {
    const content = read();
    if (!content.text) return skipped;
    const fields = { title, url: urlOfTitle(title, site), revision, wikidata };
    return {
      ...documentOfContent({ fields, ...content }, source, options),
      redirects: redirectsOf(page, content.text),
    };
  } catch (error) {
    return { source, error: `page "${title}": ${messageOf(error)}` };
  }
}
