import type { ResultOf } from '../analyses';
import type { With } from '../parameters';
import type { Periods } from '../periods';
import type { Lives } from '../rows';
import { typeShares } from './typeShares';

export function activityShares(
  lives: Lives,
  periods: Periods,
  { types }: With<never, 'types'>,
): Promise<ResultOf<'activityShares'>> {
  return typeShares(lives, periods, types, ({ onset }) => onset);
}
