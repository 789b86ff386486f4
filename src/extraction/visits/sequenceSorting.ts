export interface Step {
  from: number;
  to: number;
  score: number;
}

/**
 * Sequence sorting decoding: takes the best steps first, and drops each that would fork or close a chain.
 * Chains that no step joins follow the order of their items. Returns the items 0 to `count` - 1 as one chain.
 */
export function sortSequence(count: number, steps: Step[]): number[] {
  const items = Array.from({ length: count }, (_, item) => item);
  const next = new Map<number, number>();
  const followers = new Set<number>();
  // Only the entries of a chain's two ends are kept up to date.
  const otherEnd = [...items];
  for (const { from, to } of steps.toSorted((a, b) => b.score - a.score)) {
    if (next.has(from) || followers.has(to) || otherEnd[from] === to) continue;
    next.set(from, to);
    followers.add(to);
    const [first, last] = [otherEnd[from]!, otherEnd[to]!];
    [otherEnd[first], otherEnd[last]] = [last, first];
  }
  return items.flatMap((first) => {
    const chain = [];
    for (let at = followers.has(first) ? undefined : first; at !== undefined; at = next.get(at)) chain.push(at);
    return chain;
  });
}
