import { maxBy } from '../../src/domain/collections';
import type { Appearance } from '../../src/extraction/visits/turns';

/**
 * The labels list a family's visits, but not where the text tells each. This gives each visit an appearance,
 * keeping as many as it can in the order of the text. Returns the visit's place in the family for each.
 */
export function alignTurns(family: string[], appearances: Appearance[]): Map<Appearance, number> {
  const isStay = ({ lead }: Appearance): boolean => lead.status === 'visit';
  const worth = (appearance: Appearance): number => 1 + 0.3 * Number(isStay(appearance)) - appearance.rank / 1000;
  type Alignment = { score: number; pairs: [Appearance, number][] };
  let row: Alignment[] = Array.from({ length: appearances.length + 1 }, () => ({ score: 0, pairs: [] }));
  family.forEach((name, visit) => {
    const above = row;
    row = [above[0]!];
    appearances.forEach((appearance, at) => {
      const { score, pairs } = above[at]!;
      const matched: Alignment[] = appearance.entity.name === name ? [{ score: score + worth(appearance), pairs: [...pairs, [appearance, visit]] }] : [];
      row.push(maxBy([row[at]!, above[at + 1]!, ...matched], (alignment) => alignment.score)!);
    });
  });
  const turns = new Map(row.at(-1)!.pairs);
  const placed = new Set(turns.values());
  family.forEach((name, visit) => {
    const free = maxBy(appearances.filter((appearance) => appearance.entity.name === name && !turns.has(appearance)), worth);
    if (free && !placed.has(visit)) turns.set(free, visit);
  });
  return turns;
}
