import DataLoader from 'dataloader';
import { byId } from '../domain/collections';
import type { Graph, Parameters } from '../graph/graph';

type Reader = Pick<Graph, 'read'>;

/** Few, so that no request waits long for the others in its batch. */
const MAX_SHARED_IDS = 16;

async function rowsOf(
  graph: Reader,
  query: string,
  parameters: Parameters,
  ids: readonly string[],
): Promise<unknown[]> {
  const rows = byId(await graph.read<{ id: string }>(query, { ...parameters, ids }));
  return ids.map((id) => rows.get(id));
}

/**
 * Reads rows by id. Requests that arrive together, and each ask the same of one id, share a round trip, which costs
 * more than a short answer does. Nothing is kept, and no request joins a read that has begun.
 */
export class BatchedReads {
  private readonly gathering = new Map<string, DataLoader<string, unknown>>();

  constructor(private readonly graph: Reader) {}

  /** `key` stands for the query with these parameters. */
  read(key: string, query: string, parameters: Parameters, ids: readonly string[]): Promise<unknown[]> {
    if (ids.length > 1) return rowsOf(this.graph, query, parameters, ids);
    let batch = this.gathering.get(key);
    if (!batch) {
      const read = (all: readonly string[]): Promise<unknown[]> => {
        this.gathering.delete(key);
        return rowsOf(this.graph, query, parameters, all);
      };
      batch = new DataLoader(read, { batchScheduleFn: setImmediate, maxBatchSize: MAX_SHARED_IDS });
      this.gathering.set(key, batch);
    }
    return batch.load(ids[0]!).then((row) => [row]);
  }
}
