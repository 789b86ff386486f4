import type { ZodMiniType } from 'zod/mini';
import { readFields } from './fields';
import { idOf, jsonLines, type Located } from './jsonLines';
import { readChunks } from './lines';

export type RecordItem<Fields> = Located<Fields & { id: unknown }>;

/** Streams the records of a JSON Lines file, each checked against the schema. */
export function readRecords<Fields>(file: string, schema: ZodMiniType<Fields>): AsyncGenerator<RecordItem<Fields>> {
  return jsonLines(file, readChunks(file), (record) => ({ ...readFields(schema, record), id: idOf(record) }));
}
