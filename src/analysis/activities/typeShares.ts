import { sum } from 'simple-statistics';
import { ACTIVITY_TYPES, type ActivityType } from '../../domain/taxonomy';
import type { Period, Periods } from '../periods';
import type { ActivityRow, Life, Lives, Onset } from '../rows';
import { addTo, entry } from '../tallies';

export interface TypeShare extends Period {
  type: ActivityType;
  count: number;
  total: number;
  share: number;
}

/** Each type's share of each period, on whatever clock `timeOf` reads. With no types named, those that occur. */
export async function typeShares(
  lives: Lives,
  periods: Periods,
  types: ActivityType[] | undefined,
  timeOf: (activity: ActivityRow, life: Life) => Onset | null,
): Promise<{ rows: TypeShare[]; leftOut: number }> {
  const gathered = new Map<number, Map<ActivityType, number>>();
  let leftOut = 0;
  for await (const life of lives) {
    for (const activity of life.activities) {
      const period = periods.of(timeOf(activity, life));
      if (period === null) leftOut++;
      else
        addTo(
          entry(gathered, period, () => new Map()),
          activity.type,
        );
    }
  }
  const shown = types ?? ACTIVITY_TYPES.filter((type) => [...gathered.values()].some((counts) => counts.has(type)));
  const rows = periods.sorted(gathered).flatMap(([period, counts]) => {
    const total = sum([...counts.values()]);
    return shown.map((type) => {
      const count = counts.get(type) ?? 0;
      return { ...period, type, count, total, share: count / total };
    });
  });
  return { rows, leftOut };
}
