import {
  isFailure,
  lacksSubject,
  NO_SUBJECT,
  type ExtractedDocument,
  type Failure,
  type SourceDocument,
} from '../domain/document';
import { readModelInfo } from '../extraction/settings';
import type { Graph } from '../graph/graph';
import { storeDocuments } from '../graph/storeDocuments';
import { batches } from './batches';
import { inWorkers, type Pool, type PoolOptions } from './workerPool';

/** A document that the graph lacks, or holds in another version. */
export type Changed = SourceDocument & { position: number; digest: string };

export interface StoreListener {
  /** It was extracted or needed no extraction. `position` is its end in the input. */
  advance(position: number): void;
  done(): void;
  failed(failure: Failure): void;
  note(source: string, message: string): void;
}

/** The costly half of an ingest, on one machine or in a queue's worker. The threads work on while a batch is written. */
export async function extractAndStore(
  graph: Graph,
  documents: AsyncIterable<Changed> | Changed[],
  options: PoolOptions,
  listener: StoreListener,
  shared?: Pool,
): Promise<void> {
  const { version } = readModelInfo(options.model);

  async function* extracted(): AsyncGenerator<ExtractedDocument & { digest: string }> {
    for await (const item of inWorkers('extract', documents, options, shared)) {
      listener.advance(item.position);
      if (isFailure(item)) {
        listener.failed({ source: item.source, error: item.error });
        continue;
      }
      if (lacksSubject(item, item.result)) listener.note(item.source, NO_SUBJECT);
      yield { ...item, extraction: item.result, modelVersion: version };
    }
  }

  for await (const batch of batches(extracted())) {
    await storeDocuments(graph, batch);
    batch.forEach(() => listener.done());
  }
}
