import type { Job } from 'bullmq';
import type { Graph } from '../graph/graph';
import { storedDigests } from '../graph/storeDocuments';
import type { IngestListener } from '../ingest/ingest';
import type { Shard, ShardReport } from './shards';

/** What a sender keeps of a shard: not the texts. */
export interface SentShard {
  name: string;
  documents: Pick<Shard['documents'][number], 'id' | 'source' | 'position' | 'digest' | 'replaces'>[];
}

/**
 * Counts the documents of a finished shard, and returns why it failed if it did. The graph decides, since a job may
 * have run twice, or have been lost after its write.
 */
export async function settleShard(
  graph: Graph,
  { documents }: SentShard,
  job: Job<Shard, ShardReport> | undefined,
  listener: IngestListener,
): Promise<string | undefined> {
  const stored = await storedDigests(
    graph,
    documents.map(({ id }) => id),
  );
  const report = job?.returnvalue;
  for (const { source, message } of report?.notes ?? []) listener.note(source, message);
  for (const failure of report?.failures ?? []) listener.failed(failure);
  let missing = 0;
  for (const { id, source, position, digest, replaces } of documents) {
    listener.advance(position);
    if (stored.get(id) === digest) listener.done();
    else if (stored.get(id) === replaces) missing++;
    else {
      listener.note(source, `skipped, since another command changed ${id} meanwhile`);
      listener.skipped();
    }
  }
  if (report) await job.remove();
  if (missing <= (report?.failures.length ?? 0)) return undefined;
  if (report) return 'a worker stored it, but in another copy of the database. Give each the same NEO4J_URI';
  return job?.failedReason ?? 'the queue lost it';
}
