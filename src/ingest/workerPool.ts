import '../extraction/noTelemetry';
import { pMapIterable } from 'p-map';
import { Piscina } from 'piscina';
import { isUnread, type Failure, type Skipped } from '../domain/document';
import { messageOf } from '../domain/errors';
import type { Extraction } from '../domain/facts';
import type { Extractor } from '../extraction/extractor';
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

/** Threads that run the extractor's jobs. They start when needed. */
export function openPool({ workers, model, minConfidence, refine, nominatim }: PoolOptions): Pool {
  // A wrong model folder is one error, not one for each document.
  readModelInfo(model);
  const pool = new Piscina({
    filename: packagePath('dist/ingest/worker.js'),
    workerData: { model, minConfidence, refine } satisfies ExtractorSettings,
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
  const running = new Set<Promise<unknown>>();
  return {
    async run<Name extends Job>(name: Name, item: object): Promise<Result<Name>> {
      const task = pool.run(item, { name }) as Promise<Result<Name>>;
      running.add(task);
      const result = await task.finally(() => running.delete(task));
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

/** Runs one of the extractor's jobs on worker threads, and yields in the order of the input. Failures and skipped pages pass through. */
export async function* inWorkers<
  Name extends Job,
  Item extends (Parameters<Extractor[Name]>[0] & { source: string }) | Failure | Skipped,
>(name: Name, items: AsyncIterable<Item> | Iterable<Item>, options: PoolOptions): AsyncGenerator<Outcome<Item, Name>> {
  const pool = openPool(options);
  const run = async (item: Item): Promise<object> => {
    if (isUnread(item)) return item;
    try {
      return { ...item, result: await pool.run(name, item as Parameters<Extractor[Name]>[0]) };
    } catch (error) {
      return { ...item, error: messageOf(error) };
    }
  };
  const concurrency = 4 * options.workers;
  try {
    const outcomes = pMapIterable(items, run, { concurrency, backpressure: READ_AHEAD + concurrency });
    yield* outcomes as AsyncIterable<Outcome<Item, Name>>;
  } finally {
    await pool.close();
  }
}
