import { isFailure, NO_SUBJECT, type ExtractedDocument, type Failure } from '../domain/document';
import { readModelInfo } from '../extraction/settings';
import type { Graph } from '../graph/graph';
import { deleteDocuments, storeDocuments, storedDigests } from '../graph/storeDocuments';
import type { SourceItem } from '../sources/readDocuments';
import { batches } from './batches';
import { documentDigests } from './documentDigests';
import { VanishedLines } from './vanishedLines';
import { inWorkers, type PoolOptions } from './workerPool';

/** Hears what became of each document. */
export interface IngestListener {
  read(): void;
  /** It was extracted or needed no extraction. `position` is its end in the input. */
  advance(position: number): void;
  done(): void;
  skipped(): void;
  failed(failure: Failure): void;
  note(source: string, message: string): void;
}

/** Extracts and stores documents, but for those that the graph already holds unchanged. Returns the first one's id. */
export async function ingest(
  graph: Graph,
  items: AsyncIterable<SourceItem>,
  options: PoolOptions,
  listener: IngestListener,
): Promise<string | undefined> {
  const { version } = readModelInfo(options.model);
  const digestOf = documentDigests(options);
  const seen = new Map<string, { digest: string; source: string }>();

  const vanished = new VanishedLines();

  async function* changed(): AsyncGenerator<SourceItem> {
    for await (const batch of batches(items)) {
      const stored = await storedDigests(
        graph,
        batch.flatMap((item) => (isFailure(item) ? [] : item.id)),
      );
      for (const item of batch) {
        listener.read();
        vanished.note(item);
        if (isFailure(item)) {
          listener.failed(item);
          continue;
        }
        const [current, earlier] = [{ digest: digestOf(item), source: item.source }, seen.get(item.id)];
        if (!earlier) seen.set(item.id, current);
        if (earlier && earlier.digest !== current.digest) {
          const error = `"${item.id}" already names a different text, at ${earlier.source}. Give each document its own id`;
          listener.failed({ source: item.source, error });
        } else if (earlier ?? stored.get(item.id) === current.digest) {
          listener.skipped();
          listener.advance(item.position);
        } else yield item;
      }
    }
  }

  async function* extracted(): AsyncGenerator<ExtractedDocument & { digest: string }> {
    for await (const item of inWorkers('extract', changed(), options)) {
      listener.advance(item.position);
      if (isFailure(item)) {
        listener.failed(item);
        continue;
      }
      if (!item.result.subject && item.kind !== 'travelogue') listener.note(item.source, NO_SUBJECT);
      yield { ...item, extraction: item.result, modelVersion: version, digest: digestOf(item) };
    }
  }

  for await (const documents of batches(extracted())) {
    await storeDocuments(graph, documents);
    documents.forEach(() => listener.done());
  }
  const gone = await vanished.ids(graph, seen);
  if (gone.length) await deleteDocuments(graph, gone);
  for (const id of gone) listener.note(id, 'was removed from the graph, since the file no longer has this line');
  return seen.keys().next().value;
}
