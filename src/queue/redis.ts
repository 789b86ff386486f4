import { Redis, ReplyError, type RedisOptions } from 'ioredis';
import { LifepathsError, messageOf } from '../domain/errors';

export interface QueueServer {
  redis: Redis;
  /** The URL without its login. Only this is ever shown. */
  address: string;
}

const PATIENCE_MS = 30_000;

function addressOf(url: string): string {
  const { protocol, host, pathname = '', search, hash } = URL.parse(url) ?? {};
  // A bare "/", "?" or "#" in a password makes a part of it look like the host.
  if (host && /^rediss?:$/.test(protocol!) && /^\/?\d*$/.test(pathname) && !search && !hash && isDecodable(url))
    return `${protocol}//${host}${pathname}`;
  throw new LifepathsError(
    'BAD_INPUT',
    '--queue must look like redis://host:6379, or rediss://host:6380/0 for TLS. ' +
      'Percent-encode a password in it, or set LIFEPATHS_QUEUE_PASSWORD.',
  );
}

function isDecodable(url: string): boolean {
  try {
    return Boolean(decodeURIComponent(url));
  } catch {
    return false;
  }
}

/** The client's own errors carry the failed command, which may hold the password, so only their message goes on. */
function unavailable(address: string, error: unknown): LifepathsError {
  const cause = messageOf(error);
  return new LifepathsError(
    'QUEUE_UNAVAILABLE',
    /^(?:WRONGPASS|NOAUTH)/.test(cause)
      ? `The queue at ${address} refused the login. Check the password in the URL or in LIFEPATHS_QUEUE_PASSWORD.`
      : `The queue at ${address} cannot be used (${cause}). Check that Redis or Valkey is running there.`,
  );
}

/** Connects, or fails at once. Once connected, a `patient` client waits out any outage. */
export async function withRedis<Result>(
  url: string,
  { patient }: { patient: boolean },
  work: (server: QueueServer) => Promise<Result>,
): Promise<Result> {
  const address = addressOf(url.trim());
  const waiting: RedisOptions = patient ? { maxRetriesPerRequest: null } : { commandTimeout: PATIENCE_MS };
  const password = process.env.LIFEPATHS_QUEUE_PASSWORD || undefined;
  let isInUse = true;
  // BullMQ's copies of this client share the function. Closed during an outage, they would reconnect for ever.
  const retryStrategy = (): number | null => (isInUse ? 500 : null);
  const redis = new Redis(url.trim(), { ...waiting, password, lazyConnect: true, retryStrategy });
  let trouble: unknown;
  redis.on('error', (error) => (trouble = error)).on('ready', () => (trouble = undefined));
  try {
    await redis.connect().catch((error: unknown) => Promise.reject(unavailable(address, trouble ?? error)));
    return await work({ redis, address });
  } catch (error) {
    const isRedis = redis.status !== 'ready' || error instanceof ReplyError || messageOf(error) === 'Command timed out';
    throw isRedis && !(error instanceof LifepathsError) ? unavailable(address, trouble ?? error) : error;
  } finally {
    isInUse = false;
    redis.disconnect();
  }
}
