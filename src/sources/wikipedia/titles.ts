import { escape, unescape } from 'node:querystring';

export const ENGLISH_WIKIPEDIA = 'https://en.wikipedia.org/wiki/';

const ARTICLE_URL = /^(?:https?:)?\/\/en\.(?:m\.)?wikipedia\.org\/wiki\/([^?#]+)/i;

/** A title as MediaWiki stores it: no fragment, single spaces, and a capital first. */
export function normalTitle(title: string): string {
  return title
    .replace(/#[^]*|[\u200e\u200f]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .replace(/^[^ß]/u, (first) => first.toUpperCase())
    .normalize();
}

export function titleOfPath(path: string): string {
  return normalTitle(unescape(path));
}

/** The title that the address of an English Wikipedia page names. */
export function titleOfUrl(url: string): string | undefined {
  const path = ARTICLE_URL.exec(url)?.[1];
  return path && titleOfPath(path);
}

/** A page's address, escaped as MediaWiki does it. */
export function urlOfTitle(title: string, site = ENGLISH_WIKIPEDIA): string {
  const path = escape(title.replaceAll(' ', '_')).replaceAll("'", '%27');
  return site + path.replace(/%(?:3[AB]|40|24|2[CF])/g, decodeURIComponent);
}

/** Titles of a Wikipedia in another language are not the English ones, by which people and places are known. */
export function isEnglish(site = ENGLISH_WIKIPEDIA): boolean {
  return !/\/\/(?!(?:en|simple)\.)[a-z-]+\.(?:m\.)?wikipedia\.org\//.test(site);
}

/** What stands before the title in the addresses of a wiki, given one of them. */
export function siteOf(url: string | undefined): string {
  const site = /^https?:\/\/.*?(?:\/wiki\/|title=|\/index\.php\/)/.exec(url ?? '')?.[0] ?? ENGLISH_WIKIPEDIA;
  return site.replace(/^http:(?=\/\/[^/]+\.wikipedia\.org\/)/, 'https:');
}

/** One spelling for all the addresses of an English Wikipedia page. Null for what is no web address. */
export function canonicalUrl(url: string): string | null {
  const title = titleOfUrl(url);
  return title ? urlOfTitle(title) : /^https?:\/\//i.test(url) ? url : null;
}
