import { DISTANCE_BIN, DISTANCES, PERIOD, type Analysis } from '../catalogue';

const TYPE = { type: ['activityType', 'The type of activity.'] } as const;
const UNDATED = { leftOut: ['int', 'Activities whose time does not fix a period.'] } as const;

export const ACTIVITY_ANALYSES = {
  activityShares: {
    description: 'The share of each type of activity over time.',
    defaults: { step: 5, types: undefined },
    summary: UNDATED,
    tables: {
      rows: {
        description: 'A type in a period that has activities.',
        columns: {
          ...PERIOD,
          ...TYPE,
          count: ['int', 'The activities of this type.'],
          total: ['int', 'The activities of all types.'],
          share: ['float', 'count / total.'],
        },
      },
    },
  },
  activityCorrelation: {
    description: 'The correlation between the shares of two types of activity over time.',
    defaults: { a: 'military', b: 'competition', step: 5 },
    summary: {
      r: ['float?', "Pearson's coefficient. Null with under three periods, or where a share never changes."],
      pValue: ['float?', 'Two-sided, by a t-test that takes the periods as independent.'],
      ...UNDATED,
    },
    tables: {
      rows: {
        description: 'A period that has activities.',
        columns: {
          ...PERIOD,
          total: ['int', 'The activities of all types.'],
          shareA: ['float', 'The share of the first type.'],
          shareB: ['float', 'The share of the second type.'],
        },
      },
    },
  },
  departures: {
    description: "International departures from the home country, by today's borders and by the activity abroad.",
    defaults: { step: 5, types: undefined, home: undefined },
    summary: { leftOut: ['int', 'People whose home country is unknown.'] },
    tables: {
      rows: {
        description: 'The travels that start at home and end in a period with one type of activity.',
        columns: {
          ...PERIOD,
          ...TYPE,
          departures: ['int', 'Those that end abroad.'],
          domestic: ['int', 'Those that end elsewhere in the home country.'],
          stays: ['int', 'Next steps that show no change of place. They are not travels.'],
          travels: ['int', "The period's departures and domestic travels, of all types."],
          share: ['float?', 'departures / travels.'],
          meanKm: ['float?', 'The mean length of the departures between two towns.'],
        },
      },
    },
  },
  activitiesByAge: {
    description: 'Activities by the age at which they start.',
    defaults: { ageStep: 10, types: undefined },
    summary: { leftOut: ['int', 'Activities whose age group is unknown, or at an age below 0 or above 120.'] },
    tables: {
      rows: {
        description: 'A type in an age group that has activities.',
        columns: {
          fromAge: ['int', 'The least age. An age is the year of the activity less the year of birth.'],
          toAge: ['int', 'The greatest age.'],
          ...TYPE,
          count: ['int', 'The activities of this type.'],
          total: ['int', 'The activities of all types.'],
          share: ['float', 'count / total.'],
        },
      },
    },
  },
  birthplaceDistances: {
    description: 'The distance from the birthplace to each type of activity.',
    defaults: { types: undefined, withEveryType: false },
    summary: { leftOut: ['int', 'Activities where either place is not known to the town.'] },
    tables: {
      rows: { description: 'The distances of one type.', columns: { ...TYPE, ...DISTANCES } },
      bins: { description: "A bar in one type's histogram.", columns: { ...TYPE, ...DISTANCE_BIN } },
    },
  },
  placeCounts: {
    description: 'The facts at each place, for a heat map.',
    defaults: { level: 'town', types: undefined, limit: undefined },
    summary: {
      totalPlaces: ['int', 'The places, before the limit.'],
      leftOut: ['int', 'Facts that lie in no known place of this level.'],
    },
    tables: {
      rows: {
        description: 'A place. The one with the most facts comes first.',
        columns: {
          placeId: ['id', 'Its id.'],
          name: ['text', "Today's name."],
          country: ['text?', "The ISO 3166 code, by today's borders."],
          latitude: ['float?', 'For a region or a country, of its middle.'],
          longitude: ['float?', 'For a region or a country, of its middle.'],
          activities: ['int', 'The activities there.'],
          interactions: ['int', 'The interactions there. None are counted if types are named.'],
        },
      },
    },
  },
} as const satisfies Record<string, Analysis>;
