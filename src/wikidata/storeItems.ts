import { byId, unique } from '../domain/collections';
import { cypher } from '../graph/cypherFiles';
import type { Graph, Run } from '../graph/graph';
import { linkItems } from '../graph/linkItems';
import { takeTurn } from '../graph/takeTurn';
import type { Item } from './item';
import { itemRow, type ItemRow } from './itemRow';

async function idsFrom(rows: Promise<{ id: string }[]>): Promise<string[]> {
  return (await rows).map(({ id }) => id);
}

async function write(run: Run, rows: ItemRow[]): Promise<void> {
  const formerTargets = await idsFrom(run(cypher('wikidata/writeItems'), { rows: rows.map((row) => row.properties) }));
  const targets = unique(rows.flatMap(({ claims }) => claims.map(({ target }) => target)));
  const newTargets = await idsFrom(run(cypher('wikidata/writeTargets'), { ids: targets }));
  await run(cypher('wikidata/writeClaims'), {
    rows: rows.map(({ properties: { id }, claims }) => ({ id, claims })),
  });
  if (formerTargets.length) await run(cypher('wikidata/deleteUnusedTargets'), { ids: formerTargets });
  await linkItems(run, [...rows.map(({ properties: { id } }) => id), ...newTargets]);
}

/** Stores the items that are new or changed in one transaction, and joins people and places to them. Returns how many. */
export function storeItems(graph: Graph, items: Item[]): Promise<number> {
  const rows = [...byId(items).values()].map(itemRow);
  const versions = rows.map(({ properties: { id, digest, example } }) => ({ id, digest, example }));
  return takeTurn(graph, async (run) => {
    const changed = new Set(await idsFrom(run(cypher('wikidata/changedItems'), { rows: versions })));
    const changedRows = rows.filter(({ properties }) => changed.has(properties.id));
    if (changed.size) await write(run, changedRows);
    return changed.size;
  });
}
