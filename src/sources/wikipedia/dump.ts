import { messageOf } from '../../domain/errors';
import type { InputFile } from '../findInputs';
import { sourceName, type Chunk } from '../lines';
import type { ReadOptions, SourceItem } from '../sourceItem';
import { dumpPages, NotADump, type DumpPage } from './dumpPages';
import { readPage } from './page';

/** Streams every page of a dump, as a document or skipped. A cut or corrupt dump ends in a failure that says where. */
export async function* readDump(
  { file, size, isInFolder }: InputFile,
  chunks: AsyncIterable<Chunk>,
  options: ReadOptions,
): AsyncGenerator<SourceItem> {
  let count = 0;
  let last: DumpPage | undefined;
  try {
    for await (last of dumpPages(chunks)) {
      count++;
      const source = sourceName(file, last.line);
      const read = last.isArticle ? readPage(last, source, options) : { source, skipped: true as const };
      // A title is a slice of its chunk of the file, which it would keep in memory while it waits in a batch.
      yield { ...structuredClone(read), position: last.bytesRead };
    }
  } catch (error) {
    // The file system's own errors say nothing of the dump.
    if (!last && (error as NodeJS.ErrnoException).syscall) throw error;
    const place = { source: sourceName(file), position: size };
    const cause = messageOf(error).replace(/^(\d+):\d+: (.*?)\.?$/, 'line $1: $2');
    const where = last ? `after page ${count}, "${last.title}"` : 'before its first page';
    const fault = cause.endsWith('unexpected end of file') ? 'is cut off' : 'is corrupt';
    // A folder may well hold other XML, such as a site map.
    if (error instanceof NotADump) yield isInFolder ? { ...place, skipped: true } : { ...place, error: cause };
    else yield { ...place, error: `the dump ${fault} ${where} (${cause}). The rest is missing: get the file again` };
  }
}
