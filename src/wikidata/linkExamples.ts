import { readFileSync } from 'node:fs';
import type { Graph } from '../graph/graph';
import { packagePath } from '../packagePath';
import { entitiesIn } from './dumpEntries';
import { readItem } from './item';
import { storeItems } from './storeItems';

/** Stores the facts compiled for the example lives. Items that came from Wikidata stay as they are. */
export async function linkExamples(graph: Graph): Promise<void> {
  const entities = entitiesIn(JSON.parse(readFileSync(packagePath('examples/wikidata.json'), 'utf8')));
  await storeItems(
    graph,
    entities.map((entity) => ({ ...readItem(entity), example: true })),
  );
}
