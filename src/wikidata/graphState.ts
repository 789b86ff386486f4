/** What the graph needs from Wikidata, and what it has. */
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';

export interface Needs {
  ids: string[];
  titles: string[];
  geonamesIds: number[];
}

export type LinkCounts = Record<'people' | 'linkedPeople' | 'places' | 'linkedPlaces' | 'unread', number>;

export async function needsOf(graph: Graph, { unlinked }: { unlinked: boolean }): Promise<Needs> {
  return (await graph.read<Needs>(cypher('wikidata/needs'), { unlinked }))[0]!;
}

/** An unread item is the target of a claim, and nothing else is known of it yet. */
export async function itemIds(graph: Graph, kind: 'unread' | 'example'): Promise<string[]> {
  return (await graph.read<{ id: string }>(cypher(`wikidata/${kind}Items`))).map(({ id }) => id);
}

export async function* allItemIds(graph: Graph): AsyncGenerator<string[]> {
  for (let after = ''; ;) {
    const { ids } = (await graph.read<{ ids: string[] }>(cypher('wikidata/heldItems'), { after }))[0]!;
    if (!ids.length) return;
    yield ids;
    after = ids.at(-1)!;
  }
}

export async function linkCounts(graph: Graph): Promise<LinkCounts> {
  return (await graph.read<LinkCounts>(cypher('wikidata/linkCounts')))[0]!;
}
