import { kilometres, type Coordinates } from '../../domain/distance';
import type { ResultOf } from '../analyses';
import { histogram, summarise } from '../distances';
import { townPoint } from '../geography';
import type { Periods } from '../periods';
import type { InteractionRow } from '../rows';

export function interactionDistances(
  interactions: InteractionRow[],
  birthPoints: Map<string, Coordinates>,
  periods: Periods,
): ResultOf<'interactionDistances'> {
  const measured = periods.dated(interactions).flatMap(({ people, onset, place }) => {
    const [point, one, other] = [townPoint(place), ...people.map(({ id }) => birthPoints.get(id))];
    return point && one && other ? { onset, km: kilometres(point, one) + kilometres(point, other) } : [];
  });
  return {
    leftOut: interactions.length - measured.length,
    rows: periods.split(measured).map(([period, during]) => ({ ...period, ...summarise(during.map(({ km }) => km)) })),
    bins: histogram(measured.map(({ km }) => km)),
  };
}
