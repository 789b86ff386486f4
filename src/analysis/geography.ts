import type { Coordinates } from '../domain/distance';
import type { PlaceLevel } from './parameters';
import type { PlaceRow } from './rows';

export function liesIn(place: PlaceRow | null | undefined, container: PlaceRow): boolean {
  return place ? place === container || liesIn(place.parent, container) : false;
}

/** The largest place of this kind that is or holds the place: the state, not the county. */
export function atLevel(place: PlaceRow | undefined, level: PlaceLevel): PlaceRow | undefined {
  return place && (atLevel(place.parent, level) ?? (place.kind === level ? place : undefined));
}

/** The middle of a country or a region is no point to measure from. */
export function townPoint(place: PlaceRow | null | undefined): Coordinates | null {
  return ['town', 'site'].includes(place?.pointPrecision ?? '') ? (place as Coordinates) : null;
}
