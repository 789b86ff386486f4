import type { Span } from '../domain/facts';
import type { WordRange } from '../extraction/visits/journey';
import type { Word } from '../extraction/words';

/** The words that a labelled span touches. */
export function wordRange(words: Word[], { start, end }: Omit<Span, 'text'>): WordRange {
  return { first: words.findIndex((word) => word.end > start), last: words.findLastIndex((word) => word.start < end) };
}
