import { foldedWords } from '../../domain/names';
import type { Word } from '../words';

export interface WordRange {
  first: number;
  last: number;
}

const FILLER = new Set(['the', 'a', 'an', 'of', 'in', 'at', 'on', 'and', 's']);
const MAX_WANTED_WORDS = 40;

/**
 * Where a string stands in a text, whatever its case, accents and punctuation. If it is not there
 * whole, the part before a comma counts ("Dayton, Ohio"), or else its longest run that is over half of it.
 */
export function occurrences(wanted: string, words: Word[]): WordRange[] {
  const text = words.flatMap((word, index) => foldedWords(word.text).map((folded) => ({ folded, index })));
  const find = (parts: string[]): WordRange[] =>
    parts.every((part) => FILLER.has(part))
      ? []
      : text.flatMap(({ index }, at) =>
          parts.every((part, offset) => text[at + offset]?.folded === part)
            ? { first: index, last: text[at + parts.length - 1]!.index }
            : [],
        );
  const trimmed = (string: string): string[] => {
    const parts = foldedWords(string).slice(0, MAX_WANTED_WORDS);
    return parts.slice(Number(parts[0] === 'the'), parts.at(-1) === 's' ? -1 : undefined);
  };

  const whole = trimmed(wanted);
  const attempts = [whole, trimmed(wanted.split(',')[0]!)];
  for (let length = whole.length - 1; length > whole.length / 2; length--) {
    for (let start = 0; start + length <= whole.length; start++) attempts.push(whole.slice(start, start + length));
  }
  for (const parts of attempts) {
    const found = find(parts);
    if (found.length) return found;
  }
  return [];
}
