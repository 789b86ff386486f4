/** Which entities of a dump are kept. Parsing is the slow part, so their text is tested first. */
import { parseJson } from './dumpEntries';
import { CLAIM_NAMES } from './claimNames';
import type { Needs } from './graphState';
import type { Item } from './item';

export interface Selection {
  /** True for every entity that `keeps`, and for few others. */
  mayKeep(text: string): boolean;
  keeps(item: Item): boolean;
}

const LEADING_ID = /^\{[^{]{0,300}?"id":\s*"([^"]*)"/;
const SITELINK = /"enwiki":\s*(\{[^{}]*\})/;
const GEONAMES = '"P1566"';
// A statement's value follows the last mention of its property by less than this.
const VALUE_REACH = 400;
const USEFUL_PROPERTY = new RegExp(
  `"(?:${[...Object.keys(CLAIM_NAMES), 'P569', 'P570', 'P625'].join('|')})":|"numeric-id":\\s*5\\b|"Q5"`,
);

export function idIn(text: string): unknown {
  return LEADING_ID.exec(text)?.[1] ?? (parseJson(text) as { id?: unknown }).id;
}

/** Whatever a document could come to name: those with a GeoNames id, and people and places with an English article. */
export const LINKABLE: Selection = {
  mayKeep: (text) => text.includes(GEONAMES) || (text.includes('"enwiki"') && USEFUL_PROPERTY.test(text)),
  keeps: ({ geonamesIds, wikipediaTitle, isHuman, born, died, point, claims }) =>
    geonamesIds.length > 0 || Boolean(wikipediaTitle && (isHuman || (born ?? died ?? point ?? claims[0]))),
};

/** Those that the graph's people and places name now. */
export function needed(needs: Needs): Selection {
  const [titles, geonamesIds] = [new Set<unknown>(needs.titles), new Set(needs.geonamesIds)];
  const hasTitle = (text: string): boolean => {
    const sitelink = SITELINK.exec(text)?.[1];
    return Boolean(sitelink) && titles.has((parseJson(sitelink!) as { title?: unknown }).title);
  };
  const hasGeonamesId = (text: string): boolean => {
    const start = text.indexOf(GEONAMES);
    const numbers = start < 0 ? null : text.slice(start, text.lastIndexOf(GEONAMES) + VALUE_REACH).match(/"\d+"/g);
    return numbers?.some((quoted) => geonamesIds.has(Number(quoted.slice(1, -1)))) ?? false;
  };
  return {
    mayKeep: (text) => hasTitle(text) || hasGeonamesId(text),
    keeps: (item) => titles.has(item.wikipediaTitle) || item.geonamesIds.some((id) => geonamesIds.has(id)),
  };
}
