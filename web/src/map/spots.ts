import { groupBy, maxBy } from '../../../src/domain/collections';
import { graphql, type ResultOf } from '../api/graphql';
import type { Position } from './Viewport';

export const MAP_PLACE = graphql(`
  fragment MapPlace on Place {
    id
    name
    kind
    country
    latitude
    longitude
    pointPrecision
  }
`);

export type MapPlace = ResultOf<typeof MAP_PLACE>;

/** Anything that is to be shown at a place. */
export interface Pin {
  id: string;
  place: Pick<MapPlace, 'name' | 'latitude' | 'longitude'> & Partial<MapPlace>;
  colour: string;
  /** 1 unless given. */
  weight?: number;
  isFaded?: boolean;
  isRinged?: boolean;
}

/** All the pins at one point. */
export interface Spot {
  name: string;
  at: Position;
  pins: Pin[];
  weight: number;
  isCoarse: boolean;
}

export function positionOf({ latitude, longitude }: Pin['place']): Position | undefined {
  return latitude === null || longitude === null ? undefined : [latitude, longitude];
}

/** Whether its point is only the middle of a country or a region. */
export function isCoarse({ pointPrecision }: Pin['place']): boolean {
  return pointPrecision === 'COUNTRY' || pointPrecision === 'REGION';
}

/** The heaviest first. */
export function spotsOf(pins: Pin[]): Spot[] {
  const placed = pins.filter(({ place }) => positionOf(place));
  return [...groupBy(placed, ({ place }) => String(positionOf(place))).values()]
    .map((here) => {
      // Sites share the point of their town, whose name is the one to show.
      const { place } = maxBy(here, (pin) => Number(pin.place.kind !== 'SITE'))!;
      const weight = here.reduce((sum, pin) => sum + (pin.weight ?? 1), 0);
      return { name: place.name, at: positionOf(place)!, pins: here, weight, isCoarse: isCoarse(place) };
    })
    .sort((a, b) => b.weight - a.weight);
}
