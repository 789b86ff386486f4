import type { Mention } from '../mentions/mention';

/** A dependency parse of a document. A root is its own head. */
export interface Parse {
  heads: number[];
  verbs: boolean[];
}

/**
 * SAM4LTC's mask: for each mention, its own words and those on the shortest dependency path to the
 * nearest verb. The search is breadth first, so a predicted parse with a cycle does no harm.
 */
export function syntaxPaths(mentions: Mention[], { heads, verbs }: Parse): number[][] {
  const neighbours = heads.map((head) => [head]);
  heads.forEach((head, word) => neighbours[head]!.push(word));

  return mentions.map(({ first, last }) => {
    const own = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const cameFrom = new Map(own.map((word) => [word, -1]));
    for (const word of cameFrom.keys()) {
      if (verbs[word] && cameFrom.get(word) !== -1) {
        for (let step = word; cameFrom.get(step) !== -1; step = cameFrom.get(step)!) own.push(step);
        break;
      }
      for (const next of neighbours[word]!) if (!cameFrom.has(next)) cameFrom.set(next, word);
    }
    return own;
  });
}
