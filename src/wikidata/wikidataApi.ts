import { LifepathsError } from '../domain/errors';
import type { WikimediaClient } from '../sources/wikimedia';
import { entitiesIn } from './dumpEntries';
import { readItem, type Item } from './item';

/** A search may be 300 characters long. */
export const GEONAMES_PER_CALL = 17;

interface Redirected {
  redirects?: { from: string };
}

/** An id that was merged into another keeps its claims, but the title and the GeoNames id belong to the new one. */
function itemsOf(entity: Redirected): Item[] {
  const item = readItem(entity);
  const merged = entity.redirects && { ...item, id: entity.redirects.from, wikipediaTitle: undefined, geonamesIds: [] };
  return merged ? [item, merged] : [item];
}

async function fetchItems(call: WikimediaClient, names: Record<string, string>): Promise<Item[]> {
  const reply = await call<{ entities?: object }>({
    action: 'wbgetentities',
    props: 'info|labels|claims|sitelinks',
    languages: 'en|mul',
    sitefilter: 'enwiki',
    ...names,
  });
  if (reply.entities) return entitiesIn(reply).flatMap(itemsOf);
  throw new LifepathsError('SERVICE_FAILED', 'The API answered without entities. Is it the api.php of Wikidata?');
}

export function itemsById(call: WikimediaClient, ids: string[]): Promise<Item[]> {
  return fetchItems(call, { ids: ids.join('|') });
}

export function itemsByTitle(call: WikimediaClient, titles: string[]): Promise<Item[]> {
  return fetchItems(call, { sites: 'enwiki', titles: titles.join('|') });
}

export async function itemsByGeonamesId(call: WikimediaClient, geonamesIds: number[]): Promise<Item[]> {
  const { query } = await call<{ query?: { search?: { title: string }[] } }>({
    action: 'query',
    list: 'search',
    srsearch: `haswbstatement:${geonamesIds.map((id) => `P1566=${id}`).join('|')}`,
    srnamespace: 0,
    srlimit: 50,
    srprop: '',
  });
  const ids = query?.search?.map(({ title }) => title) ?? [];
  return ids.length ? itemsById(call, ids) : [];
}
