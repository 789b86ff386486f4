import type { Redirect } from '../domain/document';
import { titleId } from '../domain/identity';
import { formerKey } from '../domain/personGroups';
import { derive } from './derive';
import { forRows } from './forRows';
import type { Graph } from './graph';
import { takeTurn } from './takeTurn';
import { linkPlaces } from './writePlaces';

/** Stores redirects, and applies them to the few people and places that they concern. A later target replaces the earlier. */
export function storeRedirects(graph: Graph, redirects: Redirect[]): Promise<void> {
  const targets = new Map(redirects.flatMap(({ from, to }) => (from === to ? [] : [[from, to]])));
  const rows = [...targets].map(([from, to]) => [from, to, titleId(from)]);
  return takeTurn(graph, async (run) => {
    const concerned = await forRows<{ keyId: string | null; placeIds: string[] }>(run, 'write/redirects', rows);
    await derive(
      run,
      [],
      concerned.flatMap(({ keyId }) => (keyId ? formerKey(keyId) : [])),
    );
    await linkPlaces(
      run,
      concerned.flatMap(({ placeIds }) => placeIds),
    );
  });
}
