import { LRUCache } from 'lru-cache';
import { unique } from '../../domain/collections';
import { isUnread, type Redirect } from '../../domain/document';
import { messageOf } from '../../domain/errors';
import type { Read, ReadOptions, SourceItem } from '../sourceItem';
import { NAMES_PER_CALL, wikimediaClient, type WikimediaClient } from '../wikimedia';
import { readPage } from './page';
import { normalTitle, siteOf, titleOfUrl } from './titles';

export interface WikipediaOptions extends ReadOptions {
  wikipediaApi: string;
  contact?: string;
}

interface ApiPage {
  title: string;
  missing?: boolean;
  invalid?: boolean;
  fullurl?: string;
  pageprops?: { wikibase_item?: string; disambiguation?: string };
  redirects?: { title: string; fragment?: string }[];
  revisions?: { revid: number; slots: { main: { content?: string } } }[];
}

interface Query {
  pages?: ApiPage[];
  redirects?: (Redirect & { tofragment?: string })[];
  categorymembers?: { title: string }[];
}

const CATEGORY = /^Category ?: ?/i;
const PAGE_QUERY = {
  prop: 'revisions|pageprops|info|redirects',
  rvprop: 'ids|content',
  rvslots: 'main',
  ppprop: 'wikibase_item|disambiguation',
  inprop: 'url',
  rdprop: 'title|fragment',
  rdnamespace: 0,
  rdlimit: 'max',
  redirects: 1,
};

/** Each part of an answer that the API gives in parts. */
async function* query(call: WikimediaClient, parameters: Record<string, string | number>): AsyncGenerator<Query> {
  let rest: object | undefined = {};
  while (rest) {
    const reply: { query?: Query; continue?: object } = await call({ action: 'query', ...parameters, ...rest });
    if (reply.query) yield reply.query;
    rest = reply.continue;
  }
}

function inCalls(titles: string[]): string[][] {
  const count = Math.ceil(titles.length / NAMES_PER_CALL);
  return Array.from({ length: count }, (_, index) =>
    titles.slice(index * NAMES_PER_CALL, (index + 1) * NAMES_PER_CALL),
  );
}

function redirectsIn({ redirects = [] }: Query): Redirect[] {
  return redirects.flatMap(({ from, to, tofragment }) => (tofragment ? [] : { from, to }));
}

async function fetchPages(call: WikimediaClient, titles: string[]): Promise<ApiPage[]> {
  const pages = new Map<string, ApiPage>();
  for await (const part of query(call, { ...PAGE_QUERY, titles: titles.join('|') })) {
    for (const page of part.pages ?? []) {
      const known = pages.get(page.title);
      pages.set(page.title, { ...known, ...page, redirects: [...(known?.redirects ?? []), ...(page.redirects ?? [])] });
    }
  }
  return [...pages.values()];
}

function readApiPage(page: ApiPage, options: WikipediaOptions): Read {
  const { title, fullurl, pageprops, redirects = [], revisions: [revision] = [] } = page;
  const source = options.wikipediaApi;
  if (!revision) return { source, error: `has no page "${title}". Check its spelling and capitals` };
  if (pageprops?.disambiguation !== undefined && options.allPages)
    return { source, error: `"${title}" lists several pages of that name. Give the full title of one` };
  const found = {
    title,
    site: siteOf(fullurl),
    wikitext: revision.slots.main.content ?? '',
    revision: revision.revid,
    wikidata: pageprops?.wikibase_item,
    otherTitles: redirects.flatMap((redirect) => (redirect.fragment ? [] : redirect.title)),
  };
  return readPage(found, source, options);
}

/** Streams the pages with these titles, and the biographies in these categories. A wrong option throws at once. */
export function readWikipedia(names: string[], options: WikipediaOptions): AsyncGenerator<SourceItem> {
  const call = wikimediaClient({ api: options.wikipediaApi, contact: options.contact });
  const failure = (error: string): SourceItem => ({ source: '--wikipedia', error, position: 0 });
  const asked = new LRUCache<string, true>({ max: 100_000 });

  /** A link may lead through a redirect, and only the page behind it says who is meant. */
  async function withLinkRedirects(read: Read): Promise<Read> {
    if (isUnread(read)) return read;
    const named = (read.links ?? []).filter(({ start }) => /\p{Lu}/u.test(read.text[start]!));
    const titles = unique(named.map(({ title }) => title)).filter((title) => !asked.has(title));
    const redirects = [...(read.redirects ?? [])];
    for (const some of inCalls(titles)) {
      for await (const part of query(call, { titles: some.join('|'), redirects: 1 }))
        redirects.push(...redirectsIn(part));
      for (const title of some) asked.set(title, true);
    }
    return { ...read, redirects };
  }

  async function* pagesOf(titles: string[], allPages?: boolean): AsyncGenerator<SourceItem> {
    for (const some of inCalls(titles)) {
      for (const page of await fetchPages(call, some)) {
        yield { ...(await withLinkRedirects(readApiPage(page, { ...options, allPages }))), position: 0 };
      }
    }
  }

  async function* membersOf(category: string): AsyncGenerator<SourceItem> {
    const cmtitle = `Category:${normalTitle(category.replace(CATEGORY, ''))}`;
    let count = 0;
    for await (const part of query(call, { list: 'categorymembers', cmtitle, cmnamespace: 0, cmlimit: 'max' })) {
      const titles = (part.categorymembers ?? []).map(({ title }) => title);
      count += titles.length;
      yield* pagesOf(titles, options.allPages);
    }
    if (!count) yield failure(`"${cmtitle}" holds no articles. Check its spelling, or name its subcategories`);
  }

  async function* all(): AsyncGenerator<SourceItem> {
    const wanted = unique(names.map((name) => titleOfUrl(name.trim()) ?? normalTitle(name)));
    const isTitle = (name: string): boolean => /^[^|]+$/.test(name);
    for (const name of wanted) if (!isTitle(name)) yield failure(`"${name}" is not a title`);
    try {
      yield* pagesOf(
        wanted.filter((name) => isTitle(name) && !CATEGORY.test(name)),
        true,
      );
      for (const name of wanted) if (isTitle(name) && CATEGORY.test(name)) yield* membersOf(name);
    } catch (error) {
      yield failure(messageOf(error));
    }
  }
  return all();
}
