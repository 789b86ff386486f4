import { unique } from '../domain/collections';
import type { Graph } from '../graph/graph';
import { NAMES_PER_CALL, type WikimediaClient } from '../sources/wikimedia';
import { ITEM_ID } from './entity';
import { itemIds, needsOf } from './graphState';
import type { Item } from './item';
import type { Progress } from './progress';
import { storeItems } from './storeItems';
import { GEONAMES_PER_CALL, itemsByGeonamesId, itemsById, itemsByTitle } from './wikidataApi';

export interface ApiOptions {
  /** Fetch again what is already linked. */
  refresh?: boolean;
}

/**
 * Fetches the items of the graph's people and places, then those that their claims point at. Each reply is stored
 * at once, and only what the graph lacks is asked for, so a run that was cut short resumes.
 */
export async function linkApi(
  graph: Graph,
  call: WikimediaClient,
  { refresh = false }: ApiOptions,
  progress: Progress,
): Promise<void> {
  const asked = new Set<string>();
  const named = new Set<string>();

  async function fetchAll<Key>(
    step: string,
    keys: Key[],
    perCall: number,
    fetch: (call: WikimediaClient, keys: Key[]) => Promise<Item[]>,
  ): Promise<void> {
    for (let start = 0; start < keys.length; start += perCall) {
      progress.advance(step, start / keys.length);
      const items = await fetch(call, keys.slice(start, start + perCall));
      const stored = await storeItems(graph, items);
      progress.counts.read += items.length;
      progress.counts.stored += stored;
      progress.counts.unchanged += items.length - stored;
      for (const { id, claims } of items) {
        asked.add(id);
        if (refresh) for (const { target } of claims) named.add(target);
      }
    }
  }

  /** False if there was none that had not been asked for. */
  async function fetchIds(step: string, ids: string[]): Promise<boolean> {
    const fresh = unique(ids).filter((id) => ITEM_ID.test(id) && !asked.has(id));
    for (const id of fresh) asked.add(id);
    await fetchAll(step, fresh, NAMES_PER_CALL, itemsById);
    return fresh.length > 0;
  }

  // Each step links some people and places, which the next need not ask for.
  const unlinked = (): ReturnType<typeof needsOf> => needsOf(graph, { unlinked: true });
  await fetchIds('ids', [...(await needsOf(graph, { unlinked: !refresh })).ids, ...(await itemIds(graph, 'example'))]);
  await fetchAll('titles', (await unlinked()).titles, NAMES_PER_CALL, itemsByTitle);
  await fetchAll('GeoNames ids', (await unlinked()).geonamesIds, GEONAMES_PER_CALL, itemsByGeonamesId);
  while (await fetchIds('targets', [...(await itemIds(graph, 'unread')), ...named]));
}
