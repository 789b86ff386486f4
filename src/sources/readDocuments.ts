import path from 'node:path';
import { isFailure, MAX_TEXT_LENGTH, type Failure, type Link, type SourceDocument } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { documentOfRecord, type DocumentDefaults, type Origin } from './documentOfRecord';
import { parseJsonLine } from './fields';
import type { InputFile } from './findInputs';
import { guessFormat } from './formats';
import { checkDecoded, readLines, sourceName } from './lines';

/** `position` is how many bytes of all the input lie before the item's end. */
export type SourceItem = (SourceDocument | Failure) & { position: number };

function toDocument(record: unknown, { file, isPipe }: InputFile, origin: Origin, line?: number): SourceDocument {
  const place = isPipe ? undefined : sourceName(path.resolve(file), line);
  return documentOfRecord(record, sourceName(file, line), { ...origin, path: place });
}

async function* readFile(input: InputFile, defaults: DocumentDefaults): AsyncGenerator<SourceItem> {
  const { file, size } = input;
  const kept: string[] = [];
  let { format } = input;
  let length = 0;
  let records = 0;
  try {
    for await (const { text, number, bytesRead } of readLines(file)) {
      if (text.trim()) format ??= guessFormat(text);
      try {
        checkDecoded(text);
        if (format !== 'jsonl') {
          kept.push(text);
          if ((length += text.length) > MAX_TEXT_LENGTH)
            throw new LifepathsError('TOO_LARGE', `the text is longer than ${MAX_TEXT_LENGTH} characters`);
        } else if (text.trim()) {
          records++;
          yield { ...toDocument(parseJsonLine(text), input, defaults, number), position: bytesRead };
        }
      } catch (error) {
        yield { source: sourceName(file, number), error: messageOf(error), position: bytesRead };
        if (format !== 'jsonl') return;
        records++;
      }
    }
    if (records) return;
    const text = kept.join('\n');
    if (!format || !text.trim()) throw new LifepathsError('BAD_INPUT', 'is empty');
    // Loaded only when needed, for a quicker start.
    const read =
      format === 'markdown'
        ? (await import('./prose/markdown.js')).readMarkdown
        : (await import('./prose/book.js')).readBook;
    const record = read(text, defaults.kind ?? 'biography');
    const markup = record && { links: record.links as Link[] };
    yield { ...toDocument(record ?? { text }, input, { ...defaults, markup }), position: size };
  } catch (error) {
    yield { source: sourceName(file), error: messageOf(error), position: size };
  }
}

/** Streams the documents of the inputs. A bad document or file becomes a failure, and reading goes on. */
export async function* readDocuments(
  inputs: (InputFile | Failure)[],
  { kind, author }: DocumentDefaults = {},
): AsyncGenerator<SourceItem> {
  let passed = 0;
  for (const input of inputs) {
    if (isFailure(input)) {
      yield { ...input, position: passed };
      continue;
    }
    for await (const item of readFile(input, { kind, author })) yield { ...item, position: passed + item.position };
    passed += input.size;
  }
}
