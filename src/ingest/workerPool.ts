import '../extraction/noTelemetry';
import { pMapIterable } from 'p-map';
import { Piscina } from 'piscina';
import { isFailure, type Failure } from '../domain/document';
import { messageOf } from '../domain/errors';
import type { Extractor } from '../extraction/extractor';
import { readModelInfo, type ExtractorSettings } from '../extraction/settings';
import { packagePath } from '../packagePath';

export interface PoolOptions extends ExtractorSettings {
  workers: number;
}

type Job = 'extract' | 'classify';
type Outcome<Item, Name extends Job> = Item & ({ result: Awaited<ReturnType<Extractor[Name]>> } | Failure);

/** How far the workers may run ahead of a slower consumer, in documents. */
const READ_AHEAD = 400;

/** Runs one of the extractor's jobs on worker threads, and yields in the order of the input. Failures pass through. */
export async function* inWorkers<
  Name extends Job,
  Item extends (Parameters<Extractor[Name]>[0] & { source: string }) | Failure,
>(
  name: Name,
  items: AsyncIterable<Item> | Iterable<Item>,
  { workers, model, minConfidence, refine }: PoolOptions,
): AsyncGenerator<Outcome<Item, Name>> {
  // A wrong model folder is one error, not one for each document.
  readModelInfo(model);
  const pool = new Piscina({
    filename: packagePath('dist/ingest/worker.js'),
    name,
    workerData: { model, minConfidence, refine } satisfies ExtractorSettings,
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
  const running = new Set<Promise<unknown>>();
  const run = async (item: Item): Promise<object> => {
    if (isFailure(item)) return item;
    const task = pool.run(item);
    running.add(task);
    try {
      return { ...item, result: (await task) as unknown };
    } catch (error) {
      return { ...item, error: messageOf(error) };
    } finally {
      running.delete(task);
    }
  };
  try {
    const outcomes = pMapIterable(items, run, { concurrency: 4 * workers, backpressure: READ_AHEAD + 4 * workers });
    yield* outcomes as AsyncIterable<Outcome<Item, Name>>;
  } finally {
    // Ending a thread in mid-inference can abort the process.
    await Promise.allSettled(running);
    await pool.destroy();
  }
}
