import { DISTANCE_BIN, DISTANCES, PERIOD, type Analysis } from '../catalogue';

const GROUPING = { groupBy: 'party', groups: undefined, groupSource: undefined } as const;
const ANY_GROUPING = { ...GROUPING, groupBy: undefined } as const;
const SOURCE = { groupSource: ['groupSource?', 'Where the groups came from.'] } as const;
const UNGROUPED = {
  leftOut: ['int', 'Interactions without two known groups, or whose time fixes no period.'],
} as const;
const UNDATED = { leftOut: ['int', 'Interactions whose time does not fix a period.'] } as const;
const SIZE = {
  people: ['int', 'The people in the network.'],
  links: ['int', 'The pairs of them who interacted.'],
} as const;
const POWER_LAW = {
  exponent: ['float?', 'The discrete maximum-likelihood exponent. Null where too few degrees differ.'],
  minDegree: ['int?', 'The least degree in the fit.'],
  tailSize: ['int?', 'The people in the fit.'],
  ksDistance: ['float?', 'The Kolmogorov-Smirnov distance between the fit and their degrees.'],
} as const;
const RELATION = {
  relation: ['text', '"intra" where the two people share a group in that year, else "inter".'],
  stance: ['stance', 'How they stood to each other.'],
  count: ['int', 'The interactions of this relation and stance.'],
  stanceShare: ['float?', "Their share of this relation's interactions."],
  relationShare: ['float', "This relation's share of all interactions."],
} as const;
const OUTSIDE = {
  profession: ['text', 'One of the nine.'],
  interactions: ['int', 'The interactions in which it takes part.'],
  outsideShare: ['float', 'The share of them that are with another profession.'],
} as const;

export const INTERACTION_ANALYSES = {
  groupings: {
    description: "What the cohort's people can be grouped by.",
    defaults: {},
    summary: {},
    tables: {
      rows: {
        description: 'One of the 20 largest groups of an attribute, in one source.',
        columns: {
          groupBy: ['text', 'The attribute.'],
          groupSource: ['groupSource', 'Where it comes from.'],
          group: ['text', 'The name of the group.'],
          people: ['int', 'Those who ever belonged to it.'],
        },
      },
    },
  },
  groupInteractions: {
    description: 'Interactions within and between groups, by stance and over time.',
    defaults: { ...GROUPING, step: 10 },
    summary: { ...SOURCE, ...UNGROUPED },
    tables: {
      rows: { description: 'A relation and a stance in a period.', columns: { ...PERIOD, ...RELATION } },
      totals: { description: 'A relation and a stance over all the periods.', columns: RELATION },
    },
  },
  signedNetwork: {
    description: 'The network in which a cooperative interaction weighs 2, a neutral one 1 and an adversarial one -2.',
    defaults: { ...ANY_GROUPING, limit: undefined },
    summary: {
      ...SOURCE,
      totalPeople: ['int', 'The people, before the limit.'],
      totalLinks: ['int', 'The links, before the limit.'],
    },
    tables: {
      rows: {
        description:
          'An undirected link. Those with the most interactions, then between the best connected, come first.',
        columns: {
          sourceId: ['id', "One person's id."],
          source: ['text', 'Their name.'],
          targetId: ['id', "The other person's id."],
          target: ['text', 'Their name.'],
          weight: ['int', 'The sum of the weights of their interactions.'],
          cooperative: ['int', 'Their cooperative interactions.'],
          neutral: ['int', 'Their neutral interactions.'],
          adversarial: ['int', 'Their adversarial interactions.'],
        },
      },
      people: {
        description: 'A person in the listed links.',
        columns: {
          personId: ['id', 'Their id.'],
          name: ['text', 'Their name.'],
          group: ['text?', 'Their main group at their last interaction.'],
          degree: ['int', 'Their partners, before the limit.'],
        },
      },
    },
  },
  modularity: {
    description: 'Polarisation: the modularity of the groups, standardised against randomised networks.',
    defaults: { ...GROUPING, step: 1, regions: 0, samples: 1000, seed: 1 },
    summary: { ...SOURCE, ...UNGROUPED },
    tables: {
      rows: {
        description: 'The signed network of a period.',
        columns: {
          regionId: ['id?', 'The id of the region. Null for the whole network.'],
          region: ['text?', "Its name, by today's borders."],
          ...PERIOD,
          ...SIZE,
          modularity: ['float?', "Newman's Q over the signed weights. Null unless they sum to more than 0."],
          randomMean: ['float?', 'The mean Q of the randomised networks.'],
          randomDeviation: ['float?', 'The standard deviation of their Q.'],
          zScore: ['float?', '(modularity - randomMean) / randomDeviation. Null where they do not vary.'],
          signedModularity: ['float?', 'Q with positive and negative links measured apart. It suits much conflict.'],
          signedZScore: ['float?', 'signedModularity, standardised in the same way.'],
        },
      },
    },
  },
  degreeDistribution: {
    description: 'How many partners people have, and the power law that fits.',
    defaults: { minDegree: undefined },
    summary: { ...SIZE, ...POWER_LAW },
    tables: {
      rows: {
        description: 'A degree that occurs.',
        columns: {
          degree: ['int', 'The number of different partners.'],
          count: ['int', 'The people with this degree.'],
          share: ['float', 'Their share of the network.'],
          shareAtLeast: ['float', 'The share with this degree or more.'],
        },
      },
    },
  },
  clustering: {
    description: "The clustering coefficient and the power-law exponent of each period's network.",
    defaults: { step: 20, minDegree: undefined },
    summary: UNDATED,
    tables: {
      rows: {
        description: 'The unweighted network of a period.',
        columns: {
          ...PERIOD,
          ...SIZE,
          coefficient: ['float', 'The mean local clustering coefficient. A person with one partner counts as 0.'],
          transitivity: ['float', 'The share of connected triples that are closed.'],
          ...POWER_LAW,
        },
      },
    },
  },
  pageRank: {
    description: 'The most central people of each period, and of each group such as an occupation.',
    defaults: { ...ANY_GROUPING, step: 20, top: 10 },
    summary: { ...SOURCE, ...UNDATED },
    tables: {
      rows: {
        description: "A person in a period's ranking.",
        columns: {
          ...PERIOD,
          group: ['text?', 'The group that is ranked. Null for everyone.'],
          rank: ['int', 'Their position in it, from 1.'],
          personId: ['id', 'Their id.'],
          name: ['text', 'Their name.'],
          score: ['float', "Their PageRank in the period's whole unweighted network, with damping 0.85."],
        },
      },
    },
  },
  interactionDistances: {
    description: "The distance from an interaction's place to the birthplaces of its two people, added up.",
    defaults: { step: 10 },
    summary: { leftOut: ['int', 'Interactions with a place not known to the town, or whose time fixes no period.'] },
    tables: {
      rows: { description: 'The distances of a period.', columns: { ...PERIOD, ...DISTANCES } },
      bins: { description: 'A bar in the histogram of all periods.', columns: DISTANCE_BIN },
    },
  },
  professions: {
    description: 'Interactions between nine professions, clustered, and the share that each has outside itself.',
    defaults: { step: 20, groupSource: undefined },
    summary: { ...SOURCE, ...UNGROUPED },
    tables: {
      rows: {
        description: 'A cell of the symmetric matrix, in clustered order.',
        columns: {
          profession: ['text', 'The row.'],
          other: ['text', 'The column.'],
          count: ['int', 'The interactions between the two.'],
        },
      },
      totals: { description: 'A profession over all the periods, in clustered order.', columns: OUTSIDE },
      periods: { description: 'A profession in a period.', columns: { ...PERIOD, ...OUTSIDE } },
      merges: {
        description: 'A step of the clustering, the closest first.',
        columns: {
          left: ['text', 'The professions of one cluster, joined by " + ".'],
          right: ['text', 'Those of the other.'],
          height: ['float', 'The mean Euclidean distance between their rows, each taken as shares.'],
        },
      },
    },
  },
} as const satisfies Record<string, Analysis>;
