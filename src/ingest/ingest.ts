import {
  isFailure,
  isSkipped,
  isUnread,
  lacksSubject,
  NO_SUBJECT,
  type ExtractedDocument,
  type Failure,
  type Redirect,
  type SourceDocument,
} from '../domain/document';
import { readModelInfo } from '../extraction/settings';
import type { Graph } from '../graph/graph';
import { deleteDocuments, storeDocuments, storedDigests } from '../graph/storeDocuments';
import { storeRedirects } from '../graph/storeRedirects';
import type { SourceItem } from '../sources/sourceItem';
import { batches } from './batches';
import { documentDigests } from './documentDigests';
import { revisionNumber, SeenDocuments } from './seenDocuments';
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

type Changed = SourceDocument & { position: number; digest: string };

const REDIRECTS_PER_WRITE = 5000;

/** Extracts and stores documents, but for those that the graph already holds unchanged. Returns the first one's id. */
export async function ingest(
  graph: Graph,
  items: AsyncIterable<SourceItem>,
  options: PoolOptions,
  listener: IngestListener,
): Promise<string | undefined> {
  const { version } = readModelInfo(options.model);
  const digestOf = documentDigests(options);
  const seen = new SeenDocuments();
  const vanished = new VanishedLines();
  let firstId: string | undefined;

  const skip = ({ position }: { position: number }): void => {
    listener.read();
    listener.skipped();
    listener.advance(position);
  };

  /** Most of a dump ends here, without a round trip to the database. */
  async function* wanted(): AsyncGenerator<SourceItem> {
    const waiting: Redirect[] = [];
    for await (const { redirects = [], ...item } of items) {
      for (const redirect of redirects) waiting.push(redirect);
      if (waiting.length >= REDIRECTS_PER_WRITE) await storeRedirects(graph, waiting.splice(0));
      if (isSkipped(item)) skip(item);
      else yield item;
    }
    if (waiting.length) await storeRedirects(graph, waiting);
  }

  /** Whether it must be extracted. Of two revisions of one page the newer counts, whichever comes first. */
  function isChanged(item: Changed, stored: string | undefined): boolean | Failure {
    const [earlier, revision] = [seen.earlier(item, item.digest), revisionNumber(item)];
    if (earlier?.isSame) return false;
    if (earlier?.revision === revision || (earlier && !item.url)) {
      const error = `"${item.id}" already names a different text, at ${earlier.source}. Give each document its own id`;
      return { source: item.source, error };
    }
    if (earlier) {
      const [older, newer] = earlier.revision < revision ? [earlier, item] : [item, earlier];
      listener.note(older.source, `${item.id} has a newer revision at ${newer.source}, which is kept`);
      if (older === item) return false;
    }
    seen.add(item, item.digest);
    firstId ??= item.id;
    return !!earlier || stored !== item.digest;
  }

  async function* changed(): AsyncGenerator<Changed> {
    for await (const batch of batches(wanted())) {
      const stored = await storedDigests(
        graph,
        batch.flatMap((item) => (isUnread(item) ? [] : item.id)),
      );
      for (const item of batch as ((SourceDocument | Failure) & { position: number })[]) {
        vanished.note(item);
        const document = isFailure(item) ? item : { ...item, digest: digestOf(item) };
        const verdict = isFailure(document) ? document : isChanged(document, stored.get(document.id));
        if (verdict) listener.read();
        if (!verdict) skip(item);
        else if (verdict === true) yield document as Changed;
        else listener.failed(verdict);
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
      if (lacksSubject(item, item.result)) listener.note(item.source, NO_SUBJECT);
      yield { ...item, extraction: item.result, modelVersion: version };
    }
  }

  for await (const documents of batches(extracted())) {
    await storeDocuments(graph, documents);
    documents.forEach(() => listener.done());
  }
  const gone = await vanished.ids(graph, seen);
  if (gone.length) await deleteDocuments(graph, gone);
  for (const id of gone) listener.note(id, 'was removed from the graph, since the file no longer has this line');
  return firstId;
}
