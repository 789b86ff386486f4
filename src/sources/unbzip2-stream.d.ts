declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export default function bitIterator(nextBuffer: () => Buffer): ((count: number) => number) & { bytesRead: number };
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  type Bits = (count: number) => number;
  const decoder: {
    /** Returns the level, from 1 to 9. */
    header(bits: Bits): number;
    /** Unpacks one block. Returns the stream's checksum so far, or null at its end. */
    decompress(bits: Bits, put: (byte: number) => void, table: Int32Array, size: number, sum: number): number | null;
  };
  export default decoder;
}
