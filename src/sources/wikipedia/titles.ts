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
