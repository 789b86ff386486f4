import type { Word } from '../words';
import { TAGGED_KINDS, type Mention } from './mention';

// A missed mention loses its facts, while a false one is only a candidate for the judge to reject.
const OUTSIDE_PENALTY = 1;

const isInside = (tag: number): boolean => tag > 0 && tag % 2 === 0;

/**
 * The likeliest well-formed mentions, by Viterbi. Each word has the log probabilities of being
 * outside, then of beginning and of continuing each kind.
 */
export function decodeTags(scores: Float32Array[], words: Word[]): Mention[] {
  const count = 1 + 2 * TAGGED_KINDS.length;
  const cameFrom = new Uint8Array(words.length * count);
  let totals = Array.from({ length: count }, (_, tag): number => (tag ? -Infinity : 0));
  scores.forEach((score, at) => {
    const previous = totals;
    const best = previous.indexOf(Math.max(...previous));
    const mayContinue = words[at]!.paragraph === words[at - 1]?.paragraph;
    totals = previous.map((_, tag) => {
      const from = !isInside(tag) ? best : previous[tag]! > previous[tag - 1]! ? tag : tag - 1;
      cameFrom[at * count + tag] = from;
      return isInside(tag) && !mayContinue ? -Infinity : previous[from]! + score[tag]! - (tag ? 0 : OUTSIDE_PENALTY);
    });
  });

  const mentions: Mention[] = [];
  let tag = totals.indexOf(Math.max(...totals));
  for (let at = words.length - 1, last = at; at >= 0; at--) {
    if (tag % 2) mentions.push({ kind: TAGGED_KINDS[tag >> 1]!, first: at, last });
    if (!isInside(tag)) last = at - 1;
    tag = cameFrom[at * count + tag]!;
  }
  return mentions.reverse();
}
