// The expected figures come from networkx 3.6 and scipy 1.17, run on the same fixtures.
import fc from 'fast-check';
import { activityCorrelation } from '../../src/analysis/activities/activityCorrelation';
import { histogram } from '../../src/analysis/distances';
import { groupingOf } from '../../src/analysis/grouping';
import { clustering } from '../../src/analysis/interactions/clustering';
import { degreeDistribution } from '../../src/analysis/interactions/degreeDistribution';
import { modularity } from '../../src/analysis/interactions/modularity';
import { pageRank } from '../../src/analysis/interactions/pageRank';
import { professions } from '../../src/analysis/interactions/professions';
import { networkOf } from '../../src/analysis/network/networkOf';
import { powerLaw } from '../../src/analysis/network/powerLaw';
import { Wiring } from '../../src/analysis/network/wiring';
import { Periods } from '../../src/analysis/periods';
import { asProfessions, professionOf } from '../../src/analysis/professionOf';
import { joinRecords } from '../../src/analysis/reading/joinRecords';
import { findPlace } from '../../src/analysis/reading/places';
import { onsetOf } from '../../src/analysis/reading/rowsOf';

const STANCE = { c: 'cooperative', n: 'neutral', a: 'adversarial' };
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWX'];

/** "ABc" is a cooperative interaction between A and B. */
function interactionsOf(text) {
  return text.match(/\w+/g).map(([one, other, stance]) => ({
    people: [one, other].map((id) => ({ id, name: id })),
    stance: STANCE[stance],
    onset: [1900, 1900],
  }));
}

const NETWORK = interactionsOf(`ACc ADc AEc AFc AIn AJa ASc BCc BKn CDa CEa CGc CKc CLn CNc COc DHc DQc EFn EGc EIc FHc
  FMn FPc FQn FRc FSa GLn IJa INa JMn JOn MTn NPn QRn RTc COa EGc ASc FRc JMa UAc VDa WXn`);
const inGroups = (count) =>
  groupingOf(
    LETTERS.map((id) => ({ personId: id, group: String(id.charCodeAt(0) % count) })),
    'table',
  );
const modularityOf = (interactions, seed = 1) =>
  modularity(interactions, inGroups(2), new Periods(1), { regions: 0, samples: 1000, seed }).rows[0];
const near = (value, digits = 6) => expect.closeTo(value, digits);

describe('modularity', () => {
  test('agrees with networkx, and so do its randomised networks within their sampling error', () => {
    expect(modularityOf(NETWORK)).toMatchObject({
      people: 24,
      links: 39,
      modularity: near(0.248191979),
      signedModularity: near(0.143585615),
      randomMean: near(-0.045, 1.5),
      randomDeviation: near(0.153, 1.5),
      zScore: near(1.92, 0.3),
      signedZScore: near(1.86, 0.3),
    });
  });

  test('depends on the seed and on nothing else', () => {
    expect(modularityOf(NETWORK)).toEqual(modularityOf(NETWORK));
    expect(modularityOf(NETWORK, 2).zScore).not.toBe(modularityOf(NETWORK).zScore);
  });

  test('gives no figure that means nothing', () => {
    expect(modularityOf(interactionsOf('ABc'))).toMatchObject({ modularity: -0.5, zScore: null });
    expect(modularityOf(interactionsOf('ABa CDa ACn'))).toMatchObject({
      modularity: null,
      signedModularity: near(0.4),
    });
  });

  test('randomising keeps every degree and weight, and makes no loop or double link', () => {
    const pair = fc.shuffledSubarray(LETTERS.slice(0, 9), { minLength: 2, maxLength: 2 });
    const text = fc.tuple(pair, fc.constantFrom(...'cna')).map((parts) => parts.flat().join(''));
    const property = fc.property(fc.array(text, { minLength: 1, maxLength: 40 }), fc.nat(), (texts, seed) => {
      const network = networkOf(interactionsOf(texts.join(' ')));
      const wiring = new Wiring(network, seed);
      wiring.randomise(5);
      const links = [];
      wiring.forEachLink((one, other, weight) => links.push({ ends: [one, other].sort(), weight }));
      const degreeOf = (person) => links.filter(({ ends }) => ends.includes(person)).length;
      expect(network.nodes().map((_, person) => degreeOf(person))).toEqual(
        network.mapNodes((id) => network.degree(id)),
      );
      expect(links.map(({ weight }) => weight).sort()).toEqual(network.mapEdges((_, { weight }) => weight).sort());
      expect(new Set(links.map(({ ends }) => ends.join())).size).toBe(network.size);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('clustering and PageRank agree with networkx', () => {
  expect(clustering(NETWORK, new Periods(20), {}).rows).toMatchObject([
    { from: 1900, to: 1919, coefficient: near(0.283068783), transitivity: near(0.204081633) },
  ]);
  expect(pageRank(NETWORK, inGroups(2), new Periods(20), { top: 2 }).rows).toMatchObject([
    { group: '1', rank: 1, name: 'C', score: near(0.101341941) },
    { group: '1', rank: 2, name: 'A', score: near(0.088593628) },
    { group: '0', rank: 1, name: 'F', score: near(0.089710611) },
    { group: '0', rank: 2, name: 'D', score: near(0.060910599) },
  ]);
});

test('the power law agrees with scipy, and starts where it fits best', () => {
  const { rows, ...fit } = degreeDistribution(NETWORK, { minDegree: 2 });
  expect(fit).toMatchObject({ exponent: near(2.420832), ksDistance: near(0.099221175), tailSize: 20 });
  expect(rows[1]).toMatchObject({ degree: 2, shareAtLeast: 20 / 24 });
  const counts = { 1: 120, 2: 150, 3: 70, 4: 33, 5: 17, 6: 12, 8: 7, 11: 4, 17: 2, 40: 1 };
  const best = powerLaw(Object.entries(counts).map(([degree, count]) => [Number(degree), count]));
  expect(best).toEqual({ minDegree: 3, exponent: near(3.1965073), ksDistance: near(0.033009639), tailSize: 146 });
  expect(powerLaw([[1, 8]]).exponent).toBeNull();
});

test('the matrix is clustered as scipy does it', () => {
  const { rows, totals, merges } = professions(NETWORK, inGroups(4), new Periods(20));
  const cell = (a, b) => rows.find(({ profession, other }) => profession === a && other === b).count;
  expect([cell('1', '1'), cell('1', '2'), cell('2', '1')]).toEqual([4, 10, 10]);
  expect(totals).toContainEqual({ profession: '1', interactions: 23, outsideShare: 19 / 23 });
  expect(merges.map(({ left, right, height }) => [`${left}${right}`.match(/\d/g).sort().join(''), height])).toEqual([
    ['01', near(0.1039483)],
    ['23', near(0.22244945)],
    ['0123', near(0.3315371)],
  ]);
});

test('the correlation and its p-value agree with scipy', async () => {
  const correlate = (military, competition) => {
    const activities = military.flatMap((count, year) =>
      Array.from({ length: 10 }, (_, index) => ({
        type: index < count ? 'military' : index < count + competition[year] ? 'competition' : 'career',
        onset: [year, year],
      })),
    );
    return activityCorrelation([{ activities }], new Periods(1), { a: 'military', b: 'competition' });
  };
  expect(await correlate([1, 4, 2, 7, 0, 3], [6, 3, 5, 1, 5, 2])).toMatchObject({
    r: near(-0.873765938),
    pValue: near(0.022896785),
  });
  expect(await correlate([1, 1, 1], [6, 3, 5])).toMatchObject({ r: null, pValue: null });
  expect(await correlate([], [])).toMatchObject({ r: null, rows: [] });
});

test.each([
  ['-0043-03-15', 10, -50],
  ['../1940', 5, 1940],
  ['1914/1948', 5, 1910],
  ['192X', 10, 1920],
  ['192X', 5, null],
  ['19XX', 20, null],
])('%s, in periods of %i years, lies in %s', (time, step, from) => {
  expect(new Periods(step).of(onsetOf(time))).toBe(from);
});

test('a histogram holds each distance once', () => {
  const property = fc.property(fc.array(fc.integer({ min: 0, max: 400_000 }).map((tenths) => tenths / 10)), (km) => {
    const bins = histogram(km);
    for (const { fromKm, toKm, count } of bins)
      expect(km.filter((one) => fromKm <= one && one < toKm)).toHaveLength(count);
    expect(bins.reduce((total, { count }) => total + count, 0)).toBe(km.length);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['association football manager', 'Competitive Sports'],
  ['sports journalist', 'Journalism'],
  ['political scientist', 'Education'],
  ['stage actor', 'Performing Arts & Entertainment'],
  ['screenwriter', 'Film & Media'],
  ['science fiction writer', 'Literature'],
  ['Lawyer', 'Politics & Law'],
  ['comics artist', 'Visual Arts'],
  ['art dealer', 'Business'],
  ['military officer', undefined],
])('a %s is in %s', (occupation, profession) => {
  expect(professionOf(occupation)).toBe(profession);
  if (profession) expect(professionOf(profession)).toBe(profession);
});

test("a person's main profession is that of most of their occupations", () => {
  const grouping = groupingOf(asProfessions(['banker', 'poet', 'novelist'].map((group) => ({ personId: 'A', group }))));
  expect(grouping.groupsOf({ id: 'A' }, null)).toEqual(['Literature', 'Business']);
});

test('a tie between professions favours neither', () => {
  const ids = Array.from({ length: 200 }, (_, id) => String(id));
  const held = ids.flatMap((personId) => ['banker', 'poet'].map((group) => ({ personId, group })));
  const grouping = groupingOf(asProfessions([...held, { personId: 'extra', group: 'poet' }]));
  expect(ids.filter((id) => grouping.groupsOf({ id }, null)[0] === 'Business').length / 200).toBeCloseTo(0.5, 0.7);
});

describe("a table's record", () => {
  const people = [
    { id: 'ada', searchName: 'ada marr', wikidataId: 'Q1', wikipediaTitle: 'Ada Marr' },
    { id: 'painter', searchName: 'jo ash painter' },
    { id: 'ben', searchName: 'ben holt' },
    ...['cy1', 'cy2'].map((id) => ({ id, searchName: 'cy dunn' })),
  ];
  test.each([
    [[{ searchName: 'ben holt', wikidataId: 'Q1' }], ['ada']],
    [[{ searchName: 'a marr', wikipediaTitle: 'Ada Marr' }], ['ada']],
    [[{ searchName: 'jo ash', wikipediaTitle: 'Jo Ash (painter)' }], ['painter']],
    [[{ searchName: 'ben holt' }], ['ben']],
    [[{ searchName: 'ada marr', wikidataId: 'Q2' }], []],
    [[{ searchName: 'cy dunn' }], []],
    [['Q3', 'Q4'].map((wikidataId) => ({ searchName: 'ben holt', wikidataId })), []],
  ])('%j joins %j', (records, expected) => {
    const joined = joinRecords(
      records.map((record) => ({ ...record, group: 'Reds' })),
      people,
    );
    expect(joined.map(({ personId }) => personId)).toEqual(expected);
  });
});

test('a name that two places share is refused until it says which', () => {
  const [france, texas] = ['France', 'Texas'].map((name) => ({ id: name, name, kind: 'region' }));
  const towns = [france, texas].map((parent) => ({ id: `in ${parent.id}`, name: 'Paris', kind: 'town', parent }));
  const places = new Map([france, texas, ...towns].map((place) => [place.id, place]));
  expect(() => findPlace(places, 'place', 'paris')).toThrow('in France (Paris, France); in Texas (Paris, Texas)');
  expect(findPlace(places, 'place', 'Paris, Texas')).toBe(towns[1]);
});
