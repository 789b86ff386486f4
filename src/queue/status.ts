import type { Redis } from 'ioredis';
import { liveWorkers, type Member } from './roster';
import { openQueue, QUEUE_NAMES } from './shards';

export interface QueueStatus {
  workers: Member[];
  waiting: number;
  active: number;
  failed: { shard: string; documents: number; attempts: number; error: string; time: string }[];
}

/** Across all senders. A shard that waits for its next attempt counts as waiting. */
export async function queueStatus(redis: Redis): Promise<QueueStatus> {
  const status: QueueStatus = { workers: await liveWorkers(redis), waiting: 0, active: 0, failed: [] };
  for (const name of await redis.smembers(QUEUE_NAMES)) {
    const queue = openQueue(redis, name);
    status.waiting += await queue.count();
    status.active += await queue.getActiveCount();
    for (const job of await queue.getFailed()) {
      status.failed.push({
        shard: job.name,
        documents: job.data.documents.length,
        attempts: job.attemptsStarted,
        error: job.failedReason,
        time: new Date(job.finishedOn!).toISOString(),
      });
    }
  }
  return status;
}
