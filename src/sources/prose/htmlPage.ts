import { DomUtils } from 'htmlparser2';
import type { Kind } from '../../domain/document';
import { readWikipediaHtml } from '../wikipedia/wikipediaHtml';
import { proseOf } from './blocks';
import { findElement, htmlBlocks, parseHtml } from './htmlBlocks';
import type { Content } from './linkedText';
import { nameInHeading } from './nameInHeading';

/** The main text of a web page, without its menus. */
export function readHtml(html: string, kind: Kind): Content {
  const page = parseHtml(html);
  const article = readWikipediaHtml(page, html);
  if (article) return article;

  const meta = (key: string): string | undefined =>
    findElement(page, ({ name, attribs }) => name === 'meta' && (attribs.name ?? attribs.property) === key)?.attribs
      .content;
  const named = (tag: string): ReturnType<typeof findElement> => findElement(page, ({ name }) => name === tag);
  const articles = DomUtils.getElementsByTagName('article', page);
  const main = articles.length === 1 ? articles[0] : named('main');
  const { title, ...prose } = proseOf(htmlBlocks(main ? [main] : page), kind);
  // The tab's title often ends in the site's name.
  const tab = DomUtils.textContent(named('title') ?? [])
    .split(/ [|·-] /)[0]!
    .trim();
  const isSubject = tab.includes(' ') && prose.text.slice(0, 1000).includes(tab.split(' ').at(-1)!);
  const fields = {
    title: title ?? (kind === 'travelogue' ? tab : isSubject ? nameInHeading(tab) : undefined),
    url: findElement(page, ({ attribs }) => attribs.rel === 'canonical')?.attribs.href,
    author: meta('author'),
    date:
      meta('article:published_time') ?? (main && findElement([main], ({ name }) => name === 'time')?.attribs.datetime),
  };
  return { fields, ...prose };
}
