import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import decoder from 'unbzip2-stream/lib/bzip2.js';
import { LifepathsError } from '../domain/errors';

const LEVEL_BYTES = 100_000;
const LARGEST_BLOCK = 9 * LEVEL_BYTES;
/** A block that does not compress grows a little. */
const LOOK_AHEAD = LARGEST_BLOCK + 50_000;

/**
 * Unpacks one block each time that it is asked, over any number of joined streams. The library's own stream unpacks
 * all that it holds at once, which has no bound in memory, and loses those bytes when the file is cut after them.
 */
export async function* unbzip2(file: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const queue: Buffer[] = [];
  const cut = new LifepathsError('BAD_INPUT', 'unexpected end of file');
  const table = new Int32Array(LARGEST_BLOCK);
  let output = Buffer.allocUnsafe(2 * LARGEST_BLOCK);
  let [received, length, level] = [0, 0, 0];
  let checksum: number | null = null;
  let bits: ReturnType<typeof bitIterator> | undefined;

  const take = (): Buffer => {
    if (!queue.length) throw cut;
    return queue.shift()!;
  };
  const put = (byte: number): void => {
    if (length === output.length) output = Buffer.concat([output], 2 * length);
    output[length++] = byte;
  };
  function* unpackDownTo(waiting: number): Generator<Buffer> {
    while (received - (bits?.bytesRead ?? 0) > waiting) {
      length = 0;
      try {
        bits ??= bitIterator(take);
        if (checksum === null) level = decoder.header(bits);
        checksum = decoder.decompress(bits, put, table, level * LEVEL_BYTES, checksum ?? 0);
      } catch (error) {
        throw error === cut ? cut : new LifepathsError('BAD_INPUT', 'the bzip2 data is corrupt');
      }
      // Small pieces die young, and so keep the heap flat.
      for (let at = 0; at < length; at += 65_536) yield Buffer.from(output.subarray(at, Math.min(length, at + 65_536)));
    }
  }

  for await (const chunk of file) {
    queue.push(chunk);
    received += chunk.length;
    yield* unpackDownTo(LOOK_AHEAD);
  }
  yield* unpackDownTo(0);
  if (checksum !== null) throw cut;
}
