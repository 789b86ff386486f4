import type { Activity } from '../facts/fact';
import { isCoarse, positionOf } from '../map/spots';
import type { Step } from '../map/StepArrow';
import { isAfter } from './extent';

/** The moves of a life. A burial is no move, and "France" between two French towns is none either. */
export function stepsOf(activities: Activity[], colour: string, year: number | undefined): Step[] {
  const located = activities.filter(
    ({ time, place, role, type }) => (time || type === 'BIRTH') && positionOf(place) && role !== 'BURIAL',
  );
  const stops = located.filter(
    ({ place }, index) =>
      !isCoarse(place) ||
      ![located[index - 1], located[index + 1]].some(
        (near) => near && !isCoarse(near.place) && near.place.country === place.country,
      ),
  );
  return stops.slice(1).flatMap((stop, index) => {
    const before = stops[index]!;
    const [from, to] = [positionOf(before.place)!, positionOf(stop.place)!];
    if (String(from) === String(to)) return [];
    return { from, to, colour, isAssumed: before.next?.order === 'ASSUMED', isFaded: isAfter(stop, year) };
  });
}
