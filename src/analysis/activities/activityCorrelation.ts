import { jStat } from 'jstat';
import { chunk, sampleCorrelation } from 'simple-statistics';
import type { ResultOf } from '../analyses';
import type { With } from '../parameters';
import type { Periods } from '../periods';
import type { Lives } from '../rows';
import { activityShares } from './activityShares';

function pearson(x: number[], y: number[]): { r: number | null; pValue: number | null } {
  if (x.length < 3 || new Set(x).size < 2 || new Set(y).size < 2) return { r: null, pValue: null };
  const r = Math.max(-1, Math.min(1, sampleCorrelation(x, y)));
  // Both tails of Student's t, in the form that stays exact for tiny values.
  return { r, pValue: jStat.ibeta(1 - r * r, (x.length - 2) / 2, 0.5) };
}

export async function activityCorrelation(
  lives: Lives,
  periods: Periods,
  { a, b }: With<'a' | 'b'>,
): Promise<ResultOf<'activityCorrelation'>> {
  const shares = await activityShares(lives, periods, { types: [a, b] });
  const rows = chunk(shares.rows, 2).map(([first, second]) => {
    const { from, to, total, share } = first!;
    return { from, to, total, shareA: share, shareB: second!.share };
  });
  const correlation = pearson(
    rows.map(({ shareA }) => shareA),
    rows.map(({ shareB }) => shareB),
  );
  return { ...correlation, leftOut: shares.leftOut, rows };
}
