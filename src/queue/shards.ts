import { Queue, type JobsOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Failure } from '../domain/document';
import type { Changed } from '../ingest/extractAndStore';

export const PREFIX = 'lifepaths';
/** The set of the queues that senders have used. */
export const QUEUE_NAMES = `${PREFIX}:queues`;

/** A job. It carries the texts, since a worker has none of the sender's files. Its name says where they came from. */
export interface Shard {
  /** `replaces` is the digest that the graph held for the document when the shard was sent. */
  documents: (Changed & { replaces?: string })[];
}

export interface ShardReport {
  failures: Failure[];
  notes: { source: string; message: string }[];
}

export type ShardQueue = Queue<Shard, ShardReport>;

const DAY = 24 * 3600;
export const SHARD_OPTIONS = {
  attempts: 4,
  backoff: { type: 'exponential', delay: 2000 },
  // A sender removes its finished shards. These limits are for those that outlive theirs.
  removeOnComplete: { age: DAY, count: 1000 },
  removeOnFail: { age: 7 * DAY, count: 100 },
} satisfies JobsOptions;

export function openQueue(redis: Redis, name: string): ShardQueue {
  const queue: ShardQueue = new Queue(name, { connection: redis, prefix: PREFIX });
  // The command that meets an error reports it.
  return queue.on('error', () => undefined);
}

/** One atomic look, so that a shard that moves between these states is never missed. */
export async function unfinishedIds(queue: ShardQueue): Promise<Set<string>> {
  return new Set(await queue.getRanges(['waiting', 'active', 'delayed'], 0, -1));
}
