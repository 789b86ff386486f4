import path from 'node:path';
import { isFailure, MAX_TEXT_LENGTH, type Failure, type SourceDocument } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { digest } from '../domain/ids';
import { documentFields, parseJsonLine, readFields } from './fields';
import type { InputFile } from './findInputs';
import { guessFormat, type Format } from './formats';
import { checkDecoded, readLines, sourceName } from './lines';

/** `position` is how many bytes of all the input lie before the item's end. */
export type SourceItem = (SourceDocument | Failure) & { position: number };

function toDocument(record: unknown, { file, isPipe }: InputFile, format: Format, line?: number): SourceDocument {
  const { id, title, text } = readFields(documentFields, record);
  // A pipe has no path, and one name for all would make each text replace the last.
  const fallbackId = isPipe ? `text:${digest(text)}` : sourceName(path.resolve(file), line);
  return { id: id ?? title ?? fallbackId, title, text, source: sourceName(file, line), cleaned: format === 'markdown' };
}

async function* readFile(input: InputFile): AsyncGenerator<SourceItem> {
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
          yield { ...toDocument(parseJsonLine(text), input, format, number), position: bytesRead };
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
    const record = format === 'markdown' ? (await import('./markdown.js')).readMarkdown(text) : { text };
    yield { ...toDocument(record, input, format), position: size };
  } catch (error) {
    yield { source: sourceName(file), error: messageOf(error), position: size };
  }
}

/** Streams the documents of the inputs. A bad document or file becomes a failure, and reading goes on. */
export async function* readDocuments(inputs: (InputFile | Failure)[]): AsyncGenerator<SourceItem> {
  let passed = 0;
  for (const input of inputs) {
    if (isFailure(input)) {
      yield { ...input, position: passed };
      continue;
    }
    for await (const item of readFile(input)) yield { ...item, position: passed + item.position };
    passed += input.size;
  }
}
