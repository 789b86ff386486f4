import path from 'node:path';
import { isFailure, type Failure } from '../domain/document';
import { messageOf } from '../domain/errors';
import { documentOfRecord, type Origin } from './documentOfRecord';
import type { InputFile } from './findInputs';
import { guessFormat, type Format } from './formats';
import { jsonLines } from './jsonLines';
import { readChunks, sourceName, type Chunk } from './lines';
import { readWholeFile } from './readWholeFile';
import type { Read, ReadOptions, SourceItem } from './sourceItem';

export type { SourceItem };

const OPENING_LENGTH = 1000;

/** Guesses the format from the opening, and gives the chunks back whole. */
async function peek(chunks: AsyncGenerator<Chunk>): Promise<{ format: Format; chunks: AsyncIterable<Chunk> }> {
  const opening: Chunk = { text: '', bytesRead: 0 };
  while (opening.text.length < OPENING_LENGTH && !/^\s*\{[^{]/.test(opening.text)) {
    const next = await chunks.next();
    if (next.done) break;
    Object.assign(opening, next.value, { text: opening.text + next.value.text });
  }
  async function* whole(): AsyncGenerator<Chunk> {
    try {
      yield opening;
      yield* chunks;
    } finally {
      await chunks.return(undefined);
    }
  }
  return { format: guessFormat(opening.text.slice(0, OPENING_LENGTH)), chunks: whole() };
}

async function* readFile(input: InputFile, options: ReadOptions): AsyncGenerator<SourceItem> {
  const { file, size, isPipe } = input;
  const absolute = path.resolve(file);
  const origin = (line?: number): Origin => ({
    kind: options.kind,
    author: options.author,
    path: isPipe ? undefined : sourceName(absolute, line),
  });
  const readLine = async (record: unknown, line: number): Promise<Read> =>
    typeof record === 'object' && record && ('article_body' in record || 'is_part_of' in record) && !('text' in record)
      ? (await import('./wikipedia/enterprise.js')).readEnterprise(record, sourceName(file, line), options)
      : documentOfRecord(record, sourceName(file, line), origin(line));
  try {
    const opened = readChunks(file, { isHtml: input.format === 'html' });
    const { format, chunks } = input.format ? { format: input.format, chunks: opened } : await peek(opened);
    if (format === 'jsonl') yield* jsonLines(file, chunks, readLine);
    else if (format === 'dump') yield* (await import('./wikipedia/dump.js')).readDump(input, chunks, options);
    else yield { ...(await readWholeFile(input, chunks, format, origin())), position: size };
  } catch (error) {
    yield { source: sourceName(file), error: messageOf(error), position: size };
  }
}

/** Streams the documents of the inputs. A bad document or file becomes a failure, and reading goes on. */
export async function* readDocuments(
  inputs: (InputFile | Failure)[],
  options: ReadOptions = {},
): AsyncGenerator<SourceItem> {
  let passed = 0;
  for (const input of inputs) {
    if (isFailure(input)) {
      yield { ...input, position: passed };
      continue;
    }
    for await (const item of readFile(input, options)) yield { ...item, position: passed + item.position };
    passed += input.size;
  }
}
