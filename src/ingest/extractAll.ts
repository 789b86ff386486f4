import '../extraction/noTelemetry';
import { pMapIterable } from 'p-map';
import { Piscina } from 'piscina';
import { isFailure, type ExtractedDocument, type Failure } from '../domain/document';
import { messageOf } from '../domain/errors';
import type { Extraction } from '../domain/facts';
import { readModelInfo } from '../extraction/settings';
import { packagePath } from '../packagePath';
import type { SourceItem } from '../sources/readDocuments';
import type { Task } from './worker';

export interface ExtractOptions {
  minConfidence: number;
  workers: number;
}

export type ExtractedItem = (ExtractedDocument | Failure) & { position: number };

/** How far extraction may run ahead of a slower consumer, in documents. */
const READ_AHEAD = 400;

/** Extracts on worker threads, and yields in the order of the input. */
export async function* extractAll(
  items: AsyncIterable<SourceItem>,
  { minConfidence, workers }: ExtractOptions,
): AsyncGenerator<ExtractedItem> {
  const { version: modelVersion } = readModelInfo();
  const pool = new Piscina<Task, Extraction>({
    filename: packagePath('dist/ingest/worker.js'),
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
  const running = new Set<Promise<unknown>>();
  const extract = async (item: SourceItem): Promise<ExtractedItem> => {
    if (isFailure(item)) return item;
    const task = pool.run({ title: item.title, text: item.text, minConfidence });
    running.add(task);
    try {
      return { ...item, extraction: await task, modelVersion };
    } catch (error) {
      return { source: item.source, error: `extraction failed: ${messageOf(error)}`, position: item.position };
    } finally {
      running.delete(task);
    }
  };
  try {
    yield* pMapIterable(items, extract, { concurrency: 4 * workers, backpressure: READ_AHEAD + 4 * workers });
  } finally {
    // Ending a thread in mid-inference can abort the process.
    await Promise.allSettled(running);
    await pool.destroy();
  }
}
