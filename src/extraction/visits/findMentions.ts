import { bestSpans, LOOSE_END } from '../mentions/decodeTags';
import type { Word } from '../words';
import type { WordRange } from './journey';

/** The places that the tags mark, each with the chance that it is one. */
export function findMentions(tags: Float32Array[], words: Word[]): (WordRange & { confidence: number })[] {
  const isLoose = (at: number): boolean => LOOSE_END.test(words[at]!.text) || !/[\p{L}\p{N}]/u.test(words[at]!.text);
  return bestSpans(tags, words, ['place']).flatMap(({ first, last }) => {
    while (first <= last && isLoose(first)) first++;
    while (first <= last && isLoose(last)) last--;
    const confidence = 1 - Math.exp(Math.min(...tags.slice(first, last + 1).map(([outside]) => outside!)));
    return first <= last ? { first, last, confidence } : [];
  });
}
