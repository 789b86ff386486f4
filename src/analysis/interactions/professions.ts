import { agnes, type Cluster } from 'ml-hclust';
import { sum } from 'simple-statistics';
import type { ResultOf } from '../analyses';
import { betweenMembers, type GroupedInteraction, type Grouping } from '../grouping';
import type { Periods } from '../periods';
import type { InteractionRow } from '../rows';
import { addTo, entry } from '../tallies';

type Matrix = Map<string, Map<string, number>>;
type Professions = ResultOf<'professions'>;

function matrixOf(interactions: GroupedInteraction[]): Matrix {
  const matrix: Matrix = new Map();
  const count = (row: string, column: string): void =>
    addTo(
      entry(matrix, row, () => new Map()),
      column,
    );
  for (const { groups } of interactions) {
    const [one, other] = [groups[0]![0]!, groups[1]![0]!];
    count(one, other);
    if (one !== other) count(other, one);
  }
  return matrix;
}

function outsideShares(matrix: Matrix, order: string[]): Professions['totals'] {
  return order
    .filter((profession) => matrix.has(profession))
    .map((profession) => {
      const row = matrix.get(profession)!;
      const interactions = sum([...row.values()]);
      return { profession, interactions, outsideShare: (interactions - (row.get(profession) ?? 0)) / interactions };
    });
}

/** Rows are compared as shares, so that professions cluster by whom they meet and not by their size. */
function cluster(matrix: Matrix): { order: string[]; merges: Professions['merges'] } {
  const names = [...matrix.keys()].sort();
  if (names.length < 2) return { order: names, merges: [] };
  const shares = outsideShares(matrix, names).map(({ profession, interactions }) =>
    names.map((other) => (matrix.get(profession)!.get(other) ?? 0) / interactions),
  );
  const merges: Professions['merges'] = [];
  const leavesOf = ({ isLeaf, index, children, height }: Cluster): string[] => {
    if (isLeaf) return [names[index]!];
    // Clusters that join at one height are the children of one node.
    return children.map(leavesOf).reduce((left, right) => {
      merges.push({ left: left.join(' + '), right: right.join(' + '), height });
      return [...left, ...right];
    });
  };
  const order = leavesOf(agnes(shares, { method: 'average' }));
  return { order, merges: merges.sort((a, b) => a.height - b.height) };
}

export function professions(interactions: InteractionRow[], grouping: Grouping, periods: Periods): Professions {
  const counted = periods.dated(betweenMembers(interactions, grouping));
  const matrix = matrixOf(counted);
  const { order, merges } = cluster(matrix);
  return {
    groupSource: grouping.source,
    leftOut: interactions.length - counted.length,
    rows: order.flatMap((profession) =>
      order.map((other) => ({ profession, other, count: matrix.get(profession)!.get(other) ?? 0 })),
    ),
    totals: outsideShares(matrix, order),
    periods: periods
      .split(counted)
      .flatMap(([period, during]) => outsideShares(matrixOf(during), order).map((row) => ({ ...period, ...row }))),
    merges,
  };
}
