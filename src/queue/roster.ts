/** The workers that are alive, so that a sender can say why none takes its shards. */
import type { Redis } from 'ioredis';
import type { Setup } from './setup';
import { PREFIX } from './shards';

export interface Member {
  name: string;
  setup: Setup;
}

const KEY = `${PREFIX}:workers`;
const BEAT_MS = 3000;
const SILENT_SECONDS = 15;

/** The server's clock, since those of the machines may differ. */
async function now(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}

/** Keeps a worker on the roster. Returns the function that takes it off. */
export async function enrol(redis: Redis, member: Member): Promise<() => Promise<unknown>> {
  const entry = JSON.stringify(member);
  let hasLeft = false;
  const beat = async (): Promise<void> => {
    const seconds = await now(redis);
    if (!hasLeft) await redis.zadd(KEY, seconds, entry);
  };
  await beat();
  const timer = setInterval(() => redis.status === 'ready' && void beat().catch(() => undefined), BEAT_MS).unref();
  return async () => {
    hasLeft = true;
    clearInterval(timer);
    return redis.status === 'ready' && redis.zrem(KEY, entry);
  };
}

export async function liveWorkers(redis: Redis): Promise<Member[]> {
  await redis.zremrangebyscore(KEY, '-inf', (await now(redis)) - SILENT_SECONDS);
  return (await redis.zrangebyscore(KEY, '-inf', '+inf')).map((entry) => JSON.parse(entry) as Member);
}
