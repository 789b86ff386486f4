import { readFileSync } from 'node:fs';
import { Tokenizer } from '@huggingface/tokenizers';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../../packagePath';

const UNKNOWN_PIECE = 100;
export const START_PIECE = 101;
export const SEPARATOR_PIECE = 102;

const MAX_WORD_LENGTH = 40;
const MAX_PIECES = 8;

// The package's own type declarations do not resolve under Node's module rules.
type TokenizerClass = new (
  definition: unknown,
  config: object,
) => { encode(text: string, options: object): { ids: number[] } };
const tokenizer = new (Tokenizer as TokenizerClass)(
  JSON.parse(readFileSync(packagePath('models/tokenizer.json'), 'utf8')),
  {},
);
const cache = new LRUCache<string, number[]>({ max: 30_000 });

/** The encoder's vocabulary ids for one word: at least one, and few enough to fit any window. */
export function wordPieces(word: string): number[] {
  const key = word.slice(0, MAX_WORD_LENGTH);
  let pieces = cache.get(key);
  if (!pieces) {
    const { ids } = tokenizer.encode(key, { add_special_tokens: false });
    pieces = ids.length ? ids.slice(0, MAX_PIECES) : [UNKNOWN_PIECE];
    // A sliced string would keep its whole document alive, so the key is copied.
    cache.set(structuredClone(key), pieces);
  }
  return pieces;
}
