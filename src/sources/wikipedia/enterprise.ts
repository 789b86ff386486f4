import { z } from 'zod/mini';
import { readFields } from '../fields';
import { parseHtml } from '../prose/htmlBlocks';
import type { Read, ReadOptions } from '../sourceItem';
import { isBiography, readPage } from './page';
import { isEnglish, normalTitle, siteOf } from './titles';
import { renderedText } from './wikipediaHtml';

const named = z.nullish(z.array(z.object({ name: z.string() })));
const identified = z.nullish(z.object({ identifier: z.optional(z.union([z.string(), z.number()])) }));
const article = z.object({
  name: z.string('is missing'),
  url: z.optional(z.string()),
  version: identified,
  namespace: identified,
  main_entity: identified,
  categories: named,
  redirects: named,
  article_body: z.nullish(z.object({ wikitext: z.nullish(z.string()), html: z.nullish(z.string()) })),
});

/** One line of Wikimedia Enterprise's NDJSON. Its wikitext is preferred, which gives the same text as a dump does. */
export function readEnterprise(record: unknown, source: string, options: ReadOptions): Read {
  const { name, url, version, namespace, main_entity, categories, redirects, article_body } = readFields(
    article,
    record,
  );
  if (namespace?.identifier) return { source, skipped: true };
  const { wikitext, html } = article_body ?? {};
  const page = {
    title: normalTitle(name),
    site: siteOf(url),
    wikitext: wikitext ?? '',
    revision: version?.identifier,
    wikidata: main_entity?.identifier?.toString(),
  };
  // The list does not tell which lead to a section, so a page that is not read gives none: they may be people in it.
  const isLife = isBiography(page.wikitext) || isBiography(categories?.map((category) => category.name).join() ?? '');
  const otherTitles = isLife ? redirects?.map((redirect) => normalTitle(redirect.name)) : [];
  const rendered = (): ReturnType<typeof renderedText> =>
    renderedText(parseHtml(html ?? ''), page.title, isEnglish(page.site));
  const wanted = { ...options, allPages: isLife || options.allPages };
  return readPage({ ...page, otherTitles }, source, wanted, wikitext ? undefined : rendered);
}
