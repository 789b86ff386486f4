import { unescape } from 'node:querystring';
import { DomUtils } from 'htmlparser2';
import { findElement, htmlBlocks, type HtmlElement, type HtmlNode, type HtmlRules } from '../prose/htmlBlocks';
import { unlink, type Content } from '../prose/linkedText';
import { articleText } from './articleText';
import type { InfoboxFields } from './infobox';
import { linkTarget } from './linkTarget';
import { isEnglish, titleOfPath, urlOfTitle } from './titles';

const NO_PROSE =
  /(?:^| )(?:reference|references|reflist|mw-ref|mw-editsection|hatnote|dablink|rellink|shortdescription|thumb|gallery|navbox|sidebar|toc|noprint|metadata|IPA|IPA-label|rt-commentedText|quotebox|printfooter|catlinks|mw-empty-elt)(?: |$)/;
const ARTICLE_PATH = /^(?:\.\/|\/wiki\/|(?:https?:)?\/\/en\.wikipedia\.org\/wiki\/)([^?]+)|[?&]title=([^&]+).*redlink/;

function rules(hasLinks: boolean): HtmlRules {
  return {
    skips: ({ name, attribs }) =>
      /^(?:table|figure|blockquote)$/.test(name) ||
      NO_PROSE.test(attribs.class ?? '') ||
      /display: ?none/.test(attribs.style ?? ''),
    target(element) {
      const path =
        hasLinks &&
        ARTICLE_PATH.exec(element.attribs.href ?? '')
          ?.slice(1)
          .join('');
      return path ? linkTarget(unescape(path), DomUtils.textContent(element)) : undefined;
    },
  };
}

function hasClass(name: string): (element: HtmlElement) => boolean {
  return ({ attribs }) => attribs.class?.split(' ').includes(name) ?? false;
}

/** A cell holds the birth name, the date and the place, each on a line of its own. */
function infoboxFields(article: HtmlNode[], given: HtmlRules): InfoboxFields {
  const fields: InfoboxFields = {};
  const infobox = findElement(article, hasClass('infobox'));
  for (const header of DomUtils.getElementsByTagName('th', infobox ?? [])) {
    const label = DomUtils.textContent(header).trim();
    const activity = /^Born|of birth$/.test(label) ? 'birth' : /^Died|of death$/.test(label) ? 'death' : undefined;
    const cell = DomUtils.nextElementSibling(header);
    if (!activity || !cell) continue;
    const lines = htmlBlocks(cell.children, { ...given, breaksLines: true }).flatMap(({ text, isAlt }) =>
      isAlt ? [] : text,
    );
    const dated = lines.findIndex((line) => /\d/.test(unlink(line).text));
    if (dated >= 0) fields[`${activity}Date`] ??= lines[dated];
    const place = lines.slice(dated + 1).join(', ');
    // With no date before it, a line of "Born" may be a name.
    if (place && (dated >= 0 || label !== 'Born')) fields[`${activity}Place`] ??= place;
  }
  return fields;
}

/** The text of a page that MediaWiki rendered. */
export function renderedText(page: HtmlNode[], title: string | undefined, hasLinks: boolean): Omit<Content, 'fields'> {
  const frame = findElement(page, ({ attribs }) => attribs.id === 'mw-content-text');
  const article = frame ? [frame] : page;
  const given = rules(hasLinks);
  return articleText(htmlBlocks(article, given), infoboxFields(article, given), title);
}

/** Reads a wiki's page as a browser saves it or the REST API gives it. Undefined for any other page. */
export function readWikipediaHtml(page: HtmlNode[], html: string): Content | undefined {
  const frame = findElement(
    page,
    (element) => element.attribs.id === 'mw-content-text' || hasClass('mw-parser-output')(element),
  );
  const address = findElement(page, ({ attribs }) => /^(?:canonical|dc:isVersionOf)$/.test(attribs.rel ?? ''))?.attribs
    .href;
  const [, site, path] = /^(?:https?:)?(\/\/[^/]+\/wiki\/)([^?#]+)/.exec(address ?? '') ?? [];
  if (!frame && !site?.includes('.wikipedia.org/')) return undefined;
  const shown = findElement(page, ({ attribs }) => attribs.id === 'firstHeading');
  const title = path ? titleOfPath(path) : shown ? DomUtils.textContent(shown).trim() : undefined;
  const fields = {
    title,
    url: title && urlOfTitle(title, site && `https:${site}`),
    revision: /(?:"wgRevisionId": ?|Special:Redirect\/revision\/)(\d+)/.exec(html)?.[1],
    wikidata: /"wgWikibaseItemId": ?"(Q\d+)"/.exec(html)?.[1],
  };
  return { fields, ...renderedText(page, title, isEnglish(site)) };
}
