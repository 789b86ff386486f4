import type { ZodMiniType } from 'zod/mini';
import type { Failure } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { parseJsonLine, readFields } from './fields';
import { checkDecoded, readLines, sourceName } from './lines';

export type RecordItem<Fields> = (Fields | Failure) & { id: unknown; source: string; position: number };

/** Streams the records of a JSON Lines file. A bad one becomes a failure that keeps its id. */
export async function* readRecords<Fields>(
  file: string,
  schema: ZodMiniType<Fields>,
): AsyncGenerator<RecordItem<Fields>> {
  let isEmpty = true;
  try {
    for await (const { text, number, bytesRead } of readLines(file)) {
      if (!text.trim()) continue;
      isEmpty = false;
      const place = { id: null as unknown, source: sourceName(file, number), position: bytesRead };
      try {
        checkDecoded(text);
        const record = parseJsonLine(text);
        place.id = (record as { id?: unknown } | null)?.id ?? null;
        yield { ...readFields(schema, record), ...place };
      } catch (error) {
        yield { error: messageOf(error), ...place };
      }
    }
    if (isEmpty) throw new LifepathsError('BAD_INPUT', 'is empty');
  } catch (error) {
    yield { id: null, source: sourceName(file), error: messageOf(error), position: 0 };
  }
}
