import type { ActivityType } from '../domain/taxonomy';

export const GROUP_SOURCES = ['wikidata', 'table'] as const;
export const PLACE_LEVELS = ['town', 'region', 'country'] as const;
export type GroupSource = (typeof GROUP_SOURCES)[number];
export type PlaceLevel = (typeof PLACE_LEVELS)[number];

/** The values of each kind of parameter and column. */
export interface Kinds {
  int: number;
  float: number;
  flag: boolean;
  text: string;
  id: string;
  activityType: ActivityType;
  stance: string;
  groupSource: GroupSource;
  placeLevel: PlaceLevel;
}

export interface Parameter {
  kind: keyof Kinds;
  description: string;
  isList?: boolean;
  range?: readonly [number, number];
}

const YEARS = [-9999, 9999] as const;
const PLACE = 'an id, a country code, or a name such as "Paris, France"';

export const COHORT = {
  from: { kind: 'int', range: YEARS, description: 'Only facts that start in this year or later. 44 BC is -43.' },
  to: { kind: 'int', range: YEARS, description: 'Only facts that start in this year or earlier.' },
  place: { kind: 'text', description: `Only facts in this place, by today's borders: ${PLACE}.` },
  bornIn: { kind: 'text', description: `Only people born in this place: ${PLACE}.` },
  citizenship: { kind: 'text', isList: true, description: 'Only citizens of any of these, by name or Wikidata id.' },
  occupation: {
    kind: 'text',
    isList: true,
    description: 'Only people with any of these occupations or professions, by name or Wikidata id.',
  },
  minEvents: {
    kind: 'int',
    range: [0, 1_000_000],
    description: 'Only people with at least this many activities that pass the other filters.',
  },
  minConfidence: { kind: 'float', range: [0, 1], description: 'Only facts with at least this confidence.' },
} as const satisfies Record<string, Parameter>;

export const PARAMETERS = {
  step: { kind: 'int', range: [0, 10_000], description: 'The years in a period. With 0, all time is one period.' },
  ageStep: { kind: 'int', range: [1, 100], description: 'The years in an age group.' },
  types: { kind: 'activityType', isList: true, description: 'Only these types of activity.' },
  a: { kind: 'activityType', description: 'The first type.' },
  b: { kind: 'activityType', description: 'The second type.' },
  home: { kind: 'text', description: "The whole cohort's home country. If left out, each person's country of birth." },
  withEveryType: { kind: 'flag', description: 'Only people who have a distance for every one of the types.' },
  level: { kind: 'placeLevel', description: 'Count each fact in the place of this kind that holds it.' },
  groupBy: {
    kind: 'text',
    description: 'party, occupation, profession, citizenship, gender, or a column of an imported table of people.',
  },
  groups: { kind: 'text', isList: true, description: 'Only members of these groups, by name or Wikidata id.' },
  groupSource: {
    kind: 'groupSource',
    description: 'Where the groups come from. If left out, the source that covers more people.',
  },
  regions: {
    kind: 'int',
    range: [0, 100],
    description: 'Instead of the whole network, measure this many regions: those with the most interactions.',
  },
  samples: { kind: 'int', range: [2, 10_000], description: 'The number of randomised networks.' },
  seed: { kind: 'int', range: [0, 2 ** 31 - 1], description: 'The same seed gives the same result.' },
  minDegree: {
    kind: 'int',
    range: [1, 1_000_000],
    description: 'Fit the power law from this degree up. If left out, from the degree that fits best.',
  },
  top: { kind: 'int', range: [1, 10_000], description: 'How many people to list for each period and group.' },
  limit: { kind: 'int', range: [1, 10_000_000], description: 'Only this many rows, the largest first.' },
} as const satisfies Record<string, Parameter>;

type Values<Table extends Record<string, Parameter>> = {
  [Name in keyof Table]: Table[Name] extends { isList: true }
    ? Kinds[Table[Name]['kind']][]
    : Kinds[Table[Name]['kind']];
};

export type Cohort = Partial<Values<typeof COHORT>>;
export type Settings = Values<typeof PARAMETERS>;

/** The settings that an analysis needs, and those that it can do without. */
export type With<Needed extends keyof Settings, Optional extends keyof Settings = never> = Pick<Settings, Needed> &
  Partial<Pick<Settings, Optional>>;
