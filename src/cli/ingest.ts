import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { ingest as ingestDocuments } from '../ingest/ingest';
import type { SourceItem } from '../sources/sourceItem';
import { openInputs } from './openInputs';
import { orStandardInput, poolOptions, type InputFlags } from './options';
import type { Tally } from './tally';
import { withGraph } from './withGraph';

/** Opens the inputs for `work`, and says how far it came, however it ends. */
export async function withInputs<Result>(
  files: string[],
  flags: InputFlags,
  work: (items: AsyncIterable<SourceItem>, tally: Tally) => Promise<Result>,
): Promise<Result> {
  const { items, tally } = await openInputs(files, flags, 'stored');
  const interrupt = (): void => {
    tally.interrupt();
    // Neo4j drops the open transaction. Unlike the signal, process.exit can abort a thread in mid-inference.
    process.kill(process.pid, 'SIGINT');
  };
  process.once('SIGINT', interrupt);
  try {
    return await work(items, tally);
  } finally {
    process.off('SIGINT', interrupt);
    tally.finish();
  }
}

/** Returns the id of the first document that the graph now holds, if any. */
export function ingestFiles(graph: Graph, files: string[], flags: InputFlags): Promise<string | undefined> {
  const options = poolOptions(flags);
  return withInputs(files, flags, (items, tally) => ingestDocuments(graph, items, options, tally));
}

export async function ingest(
  files: string[],
  flags: InputFlags & { queue?: string; shardSize?: number },
): Promise<void> {
  const { queue, shardSize } = flags;
  if (shardSize && queue === undefined) throw new LifepathsError('BAD_INPUT', '--shard-size needs --queue.');
  const paths = orStandardInput(files, flags);
  if (queue !== undefined)
    return (await import('./queue.js')).ingestThroughQueue(paths, { ...flags, queue }, shardSize);
  return withGraph(async (graph) => void (await ingestFiles(graph, paths, flags)));
}
