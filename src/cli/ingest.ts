import type { Graph } from '../graph/graph';
import { ingest as ingestDocuments } from '../ingest/ingest';
import { openInputs } from './openInputs';
import { orStandardInput, poolOptions, type InputFlags } from './options';
import { withGraph } from './withGraph';

/** Returns the id of the first document that the graph now holds, if any. */
export async function ingestFiles(graph: Graph, files: string[], options: InputFlags): Promise<string | undefined> {
  const pool = poolOptions(options);
  const { items, tally } = await openInputs(files, options, 'stored');
  try {
    return await ingestDocuments(graph, items, pool, tally);
  } finally {
    tally.finish();
  }
}

export function ingest(files: string[], options: InputFlags): Promise<void> {
  const paths = orStandardInput(files, options);
  return withGraph(async (graph) => void (await ingestFiles(graph, paths, options)));
}
