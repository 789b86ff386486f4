/** What the analyses work on. */
import type { Coordinates } from '../domain/distance';
import type { PlaceKind } from '../domain/facts';
import type { ActivityType, Stance } from '../domain/taxonomy';

export interface PlaceRow {
  id: string;
  name: string;
  kind: PlaceKind;
  country: string | null;
  wikidataId: string | null;
  latitude: number | null;
  longitude: number | null;
  pointPrecision: string | null;
  parent?: PlaceRow;
}

/** The years within which a fact starts: one for most, and ten for "the 1920s". */
export type Onset = readonly [first: number, last: number];

export interface ActivityRow {
  type: ActivityType;
  onset: Onset | null;
  place: PlaceRow;
}

/** A person, with the activities that pass the cohort's filters in the order of the life. */
export interface Life {
  id: string;
  birthYear: number | null;
  birthplace: PlaceRow | null;
  /** Only where the birthplace is known to the town. */
  birthPoint: Coordinates | null;
  activities: ActivityRow[];
}

/** Lives arrive one at a time, since a large graph's do not fit in memory. */
export type Lives = AsyncIterable<Life> | Iterable<Life>;

export interface PersonRow {
  id: string;
  name: string;
}

export interface InteractionRow {
  /** In order of id. */
  people: readonly [PersonRow, PersonRow];
  stance: Stance;
  onset: Onset | null;
  place: PlaceRow;
}
