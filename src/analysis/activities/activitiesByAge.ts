import type { ResultOf } from '../analyses';
import type { With } from '../parameters';
import { Periods } from '../periods';
import type { ActivityRow, Life, Lives, Onset } from '../rows';
import { typeShares } from './typeShares';

const OLDEST = 120;

function ageAt({ type, onset }: ActivityRow, { birthYear }: Life): Onset | null {
  if (birthYear === null) return null;
  if (type === 'birth') return [0, 0];
  return onset && onset[0] >= birthYear && onset[1] <= birthYear + OLDEST
    ? [onset[0] - birthYear, onset[1] - birthYear]
    : null;
}

export async function activitiesByAge(
  lives: Lives,
  { ageStep, types }: With<'ageStep', 'types'>,
): Promise<ResultOf<'activitiesByAge'>> {
  const { rows, leftOut } = await typeShares(lives, new Periods(ageStep), types, ageAt);
  return { leftOut, rows: rows.map(({ from, to, ...rest }) => ({ fromAge: from, toAge: to, ...rest })) };
}
