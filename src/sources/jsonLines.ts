import type { Failure } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { parseJsonLine } from './fields';
import { checkDecoded, linesOf, sourceName, type Chunk } from './lines';

export type Located<Item> = (Item | (Failure & { id: unknown })) & { source: string; position: number };

/** Streams what `read` makes of each JSON line. A bad line becomes a failure that keeps its id, and reading goes on. */
export async function* jsonLines<Item extends object>(
  file: string,
  chunks: AsyncIterable<Chunk>,
  read: (record: unknown, line: number) => Item | Promise<Item>,
): AsyncGenerator<Located<Item>> {
  let position: number | undefined;
  try {
    for await (const { text, number, bytesRead } of linesOf(chunks)) {
      if (!text.trim()) continue;
      const place = { source: sourceName(file, number), position: (position = bytesRead) };
      let record: unknown;
      try {
        checkDecoded(text);
        record = parseJsonLine(text);
        yield { ...(await read(record, number)), ...place };
      } catch (error) {
        yield { id: idOf(record), error: messageOf(error), ...place };
      }
    }
    if (position === undefined) throw new LifepathsError('BAD_INPUT', 'is empty');
  } catch (error) {
    yield { id: null, source: sourceName(file), error: messageOf(error), position: position ?? 0 };
  }
}

export function idOf(record: unknown): unknown {
  return (record as { id?: unknown } | null | undefined)?.id ?? null;
}
