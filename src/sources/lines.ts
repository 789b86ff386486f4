import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { MAX_TEXT_LENGTH } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { readBytes, STANDARD_INPUT } from './bytes';

export { STANDARD_INPUT };
/** The longest line, or page with its markup. JSON may write each character of a text as six. */
export const MAX_MARKUP_LENGTH = 8 * MAX_TEXT_LENGTH;
/** Wikipedia allows a page 2 MiB. */
export const MAX_WIKITEXT_LENGTH = 2 * MAX_TEXT_LENGTH;

export interface Chunk {
  text: string;
  /** The bytes of the file read so far, for progress. */
  bytesRead: number;
}

export interface Line extends Chunk {
  number: number;
}

export function sourceName(file: string, line?: number): string {
  return `${file === STANDARD_INPUT ? 'standard input' : file}${line ? `:${line}` : ''}`;
}

/** The text of a file that is UTF-8, or UTF-16 with a byte order mark. An HTML page may declare another encoding. */
export async function* readChunks(file: string, { isHtml = false } = {}): AsyncGenerator<Chunk> {
  const { stream, bytesRead } = readBytes(file);
  let failure: Error | undefined;
  // A failed stream drops what it holds, so the error waits until all the text before it is out.
  async function* untilFailure(): AsyncGenerator<Buffer> {
    try {
      yield* stream;
    } catch (error) {
      failure = error as Error;
    }
  }
  const decoder = new DecodeStream(isHtml ? { defaultEncoding: 'utf-8' } : { transportLayerEncodingLabel: 'utf-8' });
  for await (const text of pipeline(untilFailure, decoder, () => undefined)) {
    yield { text: text as string, bytesRead: bytesRead() };
  }
  if (failure) throw failure;
}

/** The CR of a CRLF stays in its line, so offsets hold. */
export async function* linesOf(chunks: AsyncIterable<Chunk>): AsyncGenerator<Line> {
  let [open, held, number, bytesRead] = ['', '', 0, 0];
  try {
    for await (const chunk of chunks) {
      ({ bytesRead } = chunk);
      const parts = (held + chunk.text).split(/\n|\r(?=[^\n])/);
      const last = parts.pop()!;
      for (const part of parts) {
        yield { text: open + part, number: ++number, bytesRead };
        open = '';
      }
      held = last.endsWith('\r') ? '\r' : '';
      open += held ? last.slice(0, -1) : last;
      if (open.length > MAX_MARKUP_LENGTH) throw new Error(`a line is longer than ${MAX_MARKUP_LENGTH} characters`);
    }
  } catch (error) {
    throw new LifepathsError(
      'BAD_INPUT',
      `cannot be read${number ? ` after line ${number}` : ''}: ${messageOf(error)}`,
    );
  }
  if (open + held) yield { text: open + held, number: number + 1, bytesRead };
}

export function readLines(file: string): AsyncGenerator<Line> {
  return linesOf(readChunks(file));
}

/** Refuses a line that shows bytes which were not text. */
export function checkDecoded(line: string): void {
  if (/[\0\uFFFD]/.test(line)) {
    throw new LifepathsError(
      'BAD_INPUT',
      'has bytes that are not UTF-8 text, or the mark U+FFFD that they leave. Save the file as UTF-8',
    );
  }
}
