import type { Graph } from '../graph/graph';
import { ingest as ingestDocuments } from '../ingest/ingest';
import { findInputs } from '../sources/findInputs';
import { readDocuments } from '../sources/readDocuments';
import { orStandardInput, type InputOptions } from './options';
import { Tally } from './tally';
import { withGraph } from './withGraph';

/** Returns the id of the first document that the graph now holds, if any. */
export async function ingestFiles(graph: Graph, files: string[], options: InputOptions): Promise<string | undefined> {
  const inputs = await findInputs(files, options.format);
  const tally = new Tally(inputs, 'stored');
  try {
    return await ingestDocuments(graph, readDocuments(inputs), options, tally);
  } finally {
    tally.finish();
  }
}

export function ingest(files: string[], options: InputOptions): Promise<void> {
  const paths = orStandardInput(files);
  return withGraph(async (graph) => void (await ingestFiles(graph, paths, options)));
}
