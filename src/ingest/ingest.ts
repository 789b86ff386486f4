import { isFailure, isSkipped, isUnread, type Failure, type Redirect, type SourceDocument } from '../domain/document';
import type { Graph } from '../graph/graph';
import { deleteDocuments, storedDigests } from '../graph/storeDocuments';
import { storeRedirects } from '../graph/storeRedirects';
import type { SourceItem } from '../sources/sourceItem';
import { batches } from './batches';
import { documentDigests } from './documentDigests';
import { extractAndStore, type Changed, type StoreListener } from './extractAndStore';
import { readAhead } from './readAhead';
import { revisionNumber, SeenDocuments } from './seenDocuments';
import { VanishedLines } from './vanishedLines';
import type { PoolOptions } from './workerPool';

/** Hears what became of each document. */
export interface IngestListener extends StoreListener {
  read(): void;
  skipped(): void;
}

const REDIRECTS_PER_WRITE = 5000;

/** Extracts and stores documents, but for those that the graph already holds unchanged. Returns the first one's id. */
export async function ingest(
  graph: Graph,
  items: AsyncIterable<SourceItem>,
  options: PoolOptions,
  listener: IngestListener,
  store = (documents: AsyncIterable<Changed>): Promise<void> => extractAndStore(graph, documents, options, listener),
): Promise<string | undefined> {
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

  async function* lookedUp(): AsyncGenerator<{ batch: SourceItem[]; stored: Map<string, string> }> {
    for await (const batch of batches(wanted())) {
      const ids = batch.flatMap((item) => (isUnread(item) ? [] : item.id));
      yield { batch, stored: await storedDigests(graph, ids) };
    }
  }

  async function* changed(): AsyncGenerator<Changed> {
    // The threads would idle while the next batch is parsed and looked up.
    for await (const { batch, stored } of readAhead(lookedUp())) {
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

  await store(changed());
  const gone = await vanished.ids(graph, seen);
  if (gone.length) await deleteDocuments(graph, gone);
  for (const id of gone) listener.note(id, 'was removed from the graph, since the file no longer has this line');
  return firstId;
}
