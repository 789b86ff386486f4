import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { DecodeStream } from 'encoding-sniffer';
import split from 'split2';
import { MAX_TEXT_LENGTH } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';

export const STANDARD_INPUT = '-';
// JSON may write each character of a text as six.
const MAX_LINE_LENGTH = 8 * MAX_TEXT_LENGTH;

export interface Line {
  text: string;
  number: number;
  /** The bytes of the file read so far, for progress. */
  bytesRead: number;
}

export function sourceName(file: string, line?: number): string {
  return `${file === STANDARD_INPUT ? 'standard input' : file}${line ? `:${line}` : ''}`;
}

/** The lines of a file that is UTF-8, or UTF-16 with a byte order mark. The CR of a CRLF stays in its line, so offsets hold. */
export async function* readLines(file: string): AsyncGenerator<Line> {
  const bytes: Readable & { bytesRead?: number } = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const lines = split(/\n|\r(?=[^\n])/, { maxLength: MAX_LINE_LENGTH });
  const unzip = /\.gz$/i.test(file) ? [createGunzip()] : [];
  // An error reaches the loop below through the last stream.
  pipeline([bytes, ...unzip, new DecodeStream({ transportLayerEncodingLabel: 'utf-8' }), lines], () => undefined);
  let number = 0;
  try {
    for await (const text of lines) yield { text: text as string, number: ++number, bytesRead: bytes.bytesRead ?? 0 };
  } catch (error) {
    const cause = (lines as { overflow?: boolean }).overflow
      ? `a line is longer than ${MAX_LINE_LENGTH} characters`
      : messageOf(error);
    throw new LifepathsError(
      'BAD_INPUT',
      number ? `cannot be read after line ${number}: ${cause}` : `cannot be read: ${cause}`,
    );
  }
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
