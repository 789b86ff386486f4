import { pMapIterable } from 'p-map';
import { Piscina } from 'piscina';
import { isUnread, type Failure, type Skipped } from '../domain/document';
import { LifepathsError, messageOf, type ErrorCode } from '../domain/errors';
import type { Extraction } from '../domain/facts';
import type { Extractor } from '../extraction/extractor';
import { checkDevice } from '../extraction/runtime';
import { readModelInfo, type ExtractorSettings } from '../extraction/settings';
import { packagePath } from '../packagePath';

export interface PoolOptions extends ExtractorSettings {
  workers: number;
  /** The address of a Nominatim server, to ask about places that the gazetteer lacks. */
  nominatim?: string;
}

type Job = 'extract' | 'classify';
type Result<Name extends Job> = Awaited<ReturnType<Extractor[Name]>>;
type Outcome<Item, Name extends Job> = Item & ({ result: Result<Name> } | Failure);

/** How far the workers may run ahead of a slower consumer, in documents. */
const READ_AHEAD = 400;

export interface Pool {
  run<Name extends Job>(name: Name, item: Parameters<Extractor[Name]>[0]): Promise<Result<Name>>;
  close(): Promise<void>;
}

function withCode(error: Error): never {
  throw typeof error.cause === 'string' ? new LifepathsError(error.cause as ErrorCode, error.message) : error;
}

/** Threads that run the extractor's jobs. They start when needed. */
export function openPool({ workers, model, minConfidence, refine, device, nominatim }: PoolOptions): Pool {
  // A wrong model folder is one error, not one for each document.
  readModelInfo(model);
  checkDevice(device);
  const pool = new Piscina({
    filename: packagePath('dist/ingest/worker.js'),
    workerData: { model, minConfidence, refine, device } satisfies ExtractorSettings,
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
  const running = new Set<Promise<unknown>>();
  return {
    async run<Name extends Job>(name: Name, item: object): Promise<Result<Name>> {
      const task = pool.run(item, { name }) as Promise<Result<Name>>;
      running.add(task);
      const result = await task.catch(withCode).finally(() => running.delete(task));
      if (!nominatim || name !== 'extract') return result;
      // On this thread, so that all the workers share one rate limit.
      const { withNominatim } = await import('../places/nominatim/withNominatim.js');
      return (await withNominatim(result as Extraction, nominatim)) as Result<Name>;
    },
    async close() {
      // Ending a thread in mid-inference can abort the process.
      await Promise.allSettled(running);
      await pool.destroy();
    },
  };
}

type Work<Name extends Job> = (Parameters<Extractor[Name]>[0] & { source: string }) | Failure | Skipped;

/** The item with its result or its error. Failures and skipped pages pass through. */
async function outcomeOf<Name extends Job, Item extends Work<Name>>(
  pool: Pool,
  name: Name,
  item: Item,
): Promise<Outcome<Item, Name>> {
  if (isUnread(item)) return item as Outcome<Item, Name>;
  try {
    return { ...item, result: await pool.run(name, item as Parameters<Extractor[Name]>[0]) };
  } catch (error) {
    // That is no fault of this document, and the next would fail alike.
    if (error instanceof LifepathsError && error.code === 'RUNTIME_UNUSABLE') throw error;
    return { ...item, error: messageOf(error) } as Outcome<Item, Name>;
  }
}

/** Runs one of the extractor's jobs on worker threads, and yields in the order of the input. A `shared` pool stays open. */
export async function* inWorkers<Name extends Job, Item extends Work<Name>>(
  name: Name,
  items: AsyncIterable<Item> | Iterable<Item>,
  options: PoolOptions,
  shared?: Pool,
): AsyncGenerator<Outcome<Item, Name>> {
  const pool = shared ?? openPool(options);
  const concurrency = 4 * options.workers;
  try {
    yield* pMapIterable(items, (item) => outcomeOf(pool, name, item), {
      concurrency,
      backpressure: READ_AHEAD + concurrency,
    }) as AsyncIterable<Outcome<Item, Name>>;
  } finally {
    if (!shared) await pool.close();
  }
}
