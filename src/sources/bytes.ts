import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { unbzip2 } from './bzip2';

export const STANDARD_INPUT = '-';
export const COMPRESSED = /\.(?:gz|bz2)$/i;

export interface Bytes {
  /** Any error of the file or its compression comes out of this stream. */
  stream: Readable;
  /** Of the file as it is stored, for progress. */
  bytesRead: () => number;
}

/** The bytes of a file or of standard input, unpacked if its name ends in .gz or .bz2. */
export function readBytes(file: string): Bytes {
  const stored: Readable & { bytesRead?: number } = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const bytesRead = (): number => stored.bytesRead ?? 0;
  if (/\.gz$/i.test(file)) return { stream: pipeline(stored, createGunzip(), () => undefined), bytesRead };
  return { stream: /\.bz2$/i.test(file) ? Readable.from(unbzip2(stored), { objectMode: false }) : stored, bytesRead };
}
