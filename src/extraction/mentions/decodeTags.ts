import { MAX_NAME_LENGTH } from '../../domain/document';
import { GENERATION } from '../../domain/names';
import type { Word } from '../words';
import { TAGGED_KINDS, type Mention } from './mention';

export const LOOSE_END = /^(?:of|the|for|and|at|in|on|to|a|[,("“‘’'–-])$/;

const isInside = (tag: number): boolean => tag > 0 && tag % 2 === 0;

/** The mention without dangling small words at its end, or nothing if what is left cannot be a name. */
function trimmed({ kind, first, last }: Mention, words: Word[]): Mention[] {
  while (last >= first && LOOSE_END.test(words[last]!.text)) last--;
  // The tagger tends to stop before a "Jr" or a numeral, which is all that tells a son from his father.
  const suffix = last + (words[last + 1]?.text === ',' ? 2 : 1);
  if (
    kind === 'name' &&
    /^[JSIVX]/.test(words[suffix]?.text ?? '') &&
    GENERATION.test(words[suffix]!.text.toLowerCase())
  )
    last = suffix;
  const isNamed = kind === 'time' || words.slice(first, last + 1).some(({ text }) => /[\p{Lu}\p{Lo}]/u.test(text));
  return last >= first && isNamed ? [{ kind, first, last }] : [];
}

/**
 * The likeliest well-formed spans, by Viterbi. Each word has the log probabilities of being
 * outside, then of beginning and of continuing each kind.
 */
export function bestSpans<Kind>(
  scores: Float32Array[],
  words: Word[],
  kinds: readonly Kind[],
): (Pick<Mention, 'first' | 'last'> & { kind: Kind })[] {
  const count = 1 + 2 * kinds.length;
  const cameFrom = new Uint8Array(words.length * count);
  let totals = Array.from({ length: count }, (_, tag): number => (tag ? -Infinity : 0));
  scores.forEach((score, at) => {
    const previous = totals;
    const best = previous.indexOf(Math.max(...previous));
    const mayContinue = words[at]!.paragraph === words[at - 1]?.paragraph;
    totals = previous.map((_, tag) => {
      const from = !isInside(tag) ? best : previous[tag]! > previous[tag - 1]! ? tag : tag - 1;
      cameFrom[at * count + tag] = from;
      return isInside(tag) && !mayContinue ? -Infinity : previous[from]! + score[tag]!;
    });
  });

  const spans = [];
  let tag = totals.indexOf(Math.max(...totals));
  for (let at = words.length - 1, last = at; at >= 0; at--) {
    if (tag % 2) spans.push({ kind: kinds[tag >> 1]!, first: at, last });
    if (!isInside(tag)) last = at - 1;
    tag = cameFrom[at * count + tag]!;
  }
  // A run of capitals or digits with no end is no name or date.
  return spans.reverse().filter(({ first, last }) => words[last]!.end - words[first]!.start <= MAX_NAME_LENGTH);
}

export function decodeTags(scores: Float32Array[], words: Word[]): Mention[] {
  return bestSpans(scores, words, TAGGED_KINDS).flatMap((mention) => trimmed(mention, words));
}
