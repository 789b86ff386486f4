import { kilometres, type Coordinates } from '../domain/distance';
import type { Place } from '../domain/facts';
import type { Entry } from './gazetteer';

export const NEARBY_KM = 100;

/** Infinity where either has no coordinates. */
export function distanceBetween(a: Place, b: Place): number {
  return a.latitude === null || b.latitude === null ? Infinity : kilometres(a as Coordinates, b as Coordinates);
}

export function isNear(a: Place, b: Place): boolean {
  return distanceBetween(a, b) < NEARBY_KM;
}

/** Whether a text could say that `inner` is in `outer`. A town stands for its surroundings too. */
export function holds(outer: Entry, inner: Entry): boolean {
  if (outer.radius)
    return inner.kind !== 'country' && inner.country === outer.country && distanceBetween(outer, inner) < outer.radius;
  return (
    inner.within.some(({ id }) => id === outer.id) ||
    (outer.kind === 'town' && (inner.kind === 'town' || inner.kind === 'site') && isNear(outer, inner))
  );
}
