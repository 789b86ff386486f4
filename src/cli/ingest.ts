import type { Graph } from '../graph/graph';
import { ingest as ingestDocuments } from '../ingest/ingest';
import { findInputs } from '../sources/findInputs';
import { readDocuments } from '../sources/readDocuments';
import { orStandardInput, poolOptions, type InputFlags } from './options';
import { Tally } from './tally';
import { withGraph } from './withGraph';

/** Returns the id of the first document that the graph now holds, if any. */
export async function ingestFiles(graph: Graph, files: string[], options: InputFlags): Promise<string | undefined> {
  const pool = poolOptions(options);
  const inputs = await findInputs(files, options.format);
  const tally = new Tally(inputs, 'stored');
  try {
    return await ingestDocuments(graph, readDocuments(inputs, options), pool, tally);
  } finally {
    tally.finish();
  }
}

export function ingest(files: string[], options: InputFlags): Promise<void> {
  const paths = orStandardInput(files);
  return withGraph(async (graph) => void (await ingestFiles(graph, paths, options)));
}
