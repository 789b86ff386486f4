import fc from 'fast-check';
import { orderedNodes, STATUSES } from '../../src/domain/trip';
import { lineage, nest, orderBetween, successors } from '../../src/domain/visitingOrder';
import { Journey } from '../../src/extraction/visits/journey';
import { sortSequence } from '../../src/extraction/visits/sequenceSorting';
import { tripOf } from '../../src/extraction/visits/tripExtractor';
import { datesOfSentences } from '../../src/extraction/visits/visitDates';
import { wordRange } from '../../src/evaluation/wordRange';
import { splitWords } from '../../src/extraction/words';
import { Gazetteer } from '../../src/places/gazetteer';

const gazetteer = new Gazetteer(null);
const SEEDED = { seed: 4, numRuns: 40 };

/** A text whose place mentions stand in [brackets]. */
function journeyOf(marked) {
  const text = marked.replace(/[[\]]/g, '');
  const words = splitWords(text);
  const ranges = [...marked.matchAll(/\[(.*?)\]/g)].map(({ 1: name, index }, order) => {
    const start = index - 2 * order;
    return wordRange(words, { start, end: start + name.length });
  });
  return new Journey(text, words, ranges, gazetteer);
}

/** Stands in for the model, so that the decoding is tested on any scores at all. */
function answering(scoreOf) {
  return async (task, questions) =>
    questions.map((candidates) =>
      candidates.map((_, choice) => STATUSES.map((__, output) => scoreOf(task, choice, output))),
    );
}

const NAMES = ['Paris', 'France', 'Lyon', 'Louvre', 'hotel', 'town', 'Rhine', 'Germany', 'Cologne', 'station', 'Alps'];
const trips = fc.record({
  told: fc.array(
    fc.tuple(
      fc.constantFrom(' in ', ', ', ' through ', ' and ', '. We reached ', '.\n\nAt '),
      fc.constantFrom(...NAMES),
    ),
    { maxLength: 40, size: 'max' },
  ),
  scores: fc.infiniteStream(fc.integer({ min: -6, max: 6 })),
});

function forAnyTrip(check) {
  return fc.assert(
    fc.asyncProperty(trips, async ({ told, scores }) => {
      const journey = journeyOf(`We left${told.map(([link, name]) => `${link}[${name}]`).join('')}.`);
      check(
        await tripOf(
          journey,
          answering(() => scores.next().value),
          journey,
        ),
      );
    }),
    SEEDED,
  );
}

describe('whatever the model scores', () => {
  test('the visits form a tree of just the visited entities, none inside itself', () =>
    forAnyTrip(({ visits, mentions }) => {
      visits.forEach(({ parent }, at) => {
        expect(parent ?? -1).toBeLessThan(at);
        const around = lineage(visits, at).map((outer) => visits[outer].entity);
        expect(new Set(around).size).toBe(around.length);
      });
      const visited = mentions.filter(({ status }) => status === 'visit' || status === 'plan_to_visit');
      expect(new Set(visits.map(({ entity }) => entity))).toEqual(new Set(visited.map(({ entity }) => entity)));
    }));

  test('transitions join only siblings, and make one chain of each family', () =>
    forAnyTrip((trip) => {
      const nodes = orderedNodes(trip);
      const next = successors(nodes);
      for (const parent of new Set(nodes.map((node) => node.parent))) {
        const family = nodes.flatMap((node, at) => (node.parent === parent && !node.unknownTime ? at : []));
        const chain = [];
        for (let at = family[0] ?? null; at !== null; at = next[at]) chain.push(at);
        expect(chain).toEqual(family);
      }
      nodes.forEach(({ unknownTime }, at) =>
        expect(unknownTime && (next[at] !== null || next.includes(at))).toBe(false),
      );
    }));

  test('the order is antisymmetric and transitive', () =>
    forAnyTrip((trip) => {
      const nodes = orderedNodes(trip);
      const opposite = {
        before: 'after',
        after: 'before',
        contains: 'within',
        within: 'contains',
        same: 'same',
        unknown: 'unknown',
      };
      const orders = nodes.map((_, a) => nodes.map((__, b) => orderBetween(nodes, a, b)));
      expect(orders.map((row) => row.map((order) => opposite[order]))).toEqual(
        orders.map((row, a) => row.map((_, b) => orders[b][a])),
      );
      const broken = orders.flatMap((row, a) =>
        row.filter(
          (order, b) =>
            ['before', 'contains'].includes(order) &&
            orders[b].some((onward, c) => onward === order && orders[a][c] !== order),
        ),
      );
      expect(broken).toEqual([]);
    }));
});

test('sequence sorting gives every item once, whatever the steps', () => {
  const item = fc.nat(7);
  fc.assert(
    fc.property(fc.array(fc.record({ from: item, to: item, score: fc.nat(9) }), { size: 'large' }), (steps) => {
      expect(sortSequence(8, steps).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    }),
    SEEDED,
  );
});

test('sequence sorting drops the weaker of two steps that conflict', () => {
  const steps = [
    [2, 0, 9],
    [0, 2, 8],
    [2, 1, 7],
    [0, 1, 6],
    [1, 2, 5],
  ];
  expect(
    sortSequence(
      3,
      steps.map(([from, to, score]) => ({ from, to, score })),
    ),
  ).toEqual([2, 0, 1]);
});

test('a return is a new visit, and order is inferred through the hierarchy', () => {
  const visits = nest(['Kyoto/Station', 'Kyoto/Gion', 'Nara/Park', 'Kyoto'].map((path) => ({ path: path.split('/') })));
  expect(visits.map(({ key, parent }) => `${key} ${parent}`)).toEqual([
    'Kyoto null',
    'Station 0',
    'Gion 0',
    'Nara null',
    'Park 3',
    'Kyoto null',
  ]);
  expect(
    [
      [1, 3],
      [4, 2],
      [0, 2],
      [4, 5],
    ].map(([a, b]) => orderBetween(visits, a, b)),
  ).toEqual(['before', 'after', 'contains', 'before']);
  visits[3].unknownTime = true;
  expect(orderBetween(visits, 1, 4)).toBe('unknown');
});

describe('overlaps', () => {
  // Every mention is a visit of its own, and has the first parent offered.
  const plainly = answering((task, choice, output) =>
    task === 'untimed' ? -9 : task === 'parent' ? 9 * Number(choice === 1) : -9 * (choice + output),
  );
  const tripIn = (marked) => tripOf(journeyOf(marked), plainly, { text: marked });

  test.each([
    ['We followed the [Danube] through [Austria] and [Hungary].', ['Austria', 'Hungary'], 'Danube'],
    [
      'We toured [France] and [Spain], and crossed the [Pyrenees] from [France] into [Spain].',
      ['France', 'Spain'],
      'Pyrenees',
    ],
    [
      'We saw [Yellowstone National Park] in [Wyoming], and [Yellowstone National Park] in [Montana].',
      ['Wyoming', 'Montana'],
      'Yellowstone National Park',
    ],
    [
      'In [Germany] we met the [Rhine] at [Cologne]. In [Switzerland] we swam in the [Rhine] at [Basel].',
      ['Germany', 'Switzerland'],
      'Rhine',
    ],
  ])('%s', async (marked, regions, spanning) => {
    const trip = await tripIn(marked);
    expect(trip.overlaps).toEqual(regions.map((region) => [region, spanning]));
    const at = trip.visits.findIndex(({ entity }) => entity === spanning);
    expect(trip.visits[at].unknownTime).toBe(false);
    expect(orderedNodes(trip)[at].unknownTime).toBe(true);
    for (const region of regions) {
      expect(['contains', 'within']).not.toContain(
        orderBetween(
          trip.visits,
          at,
          trip.visits.findIndex(({ entity }) => entity === region),
        ),
      );
    }
  });

  test.each([
    'We followed the [Danube] through [Bavaria] in [Germany].',
    'We crossed the [Danube]. Then we saw [Austria] and [Hungary].',
    'We took the [night train] through [Austria] and [Hungary].',
  ])('none in: %s', async (marked) => expect((await tripIn(marked)).overlaps).toEqual([]));
});

test.each([
  ['On 3 May 1871 we reached [Rome]. The next day we saw [Tivoli].', null, ['1871-05-03', '1871-05-04']],
  [
    'June 3, 1896. Left [Passau]. Dined at [Linz].\n\nJune 5th.—Reached [Vienna].',
    null,
    ['1896-06-03', '1896-06-03', '1896-06-05'],
  ],
  [
    '== 30 December ==\n\nWe flew to [Oslo].\n\n== 2 January ==\n\nOn to [Bergen].',
    '2020-01-09',
    ['2019-12-30', '2020-01-02'],
  ],
  [
    '== 6 April ==\n\nWe saw [Kyoto].\n\n== Afterwards ==\n\nWe saw [Nara].',
    '2019-04-14 10:00:00 +0900',
    ['2019-04-06', undefined],
  ],
  ['Yesterday we were in [Leeds]. Today we reached [York].', 'May 1, 2019', ['2019-04-30', '2019-05-01']],
  ['On 3 May we reached [Rome].', null, [null]],
  ['We entered the [abbey], which was founded in 1089.', null, [undefined]],
  ['On 18 June 1815 the armies met at [Waterloo].', null, [undefined]],
  ['We may go to [Rome] in 2 days.', null, [undefined]],
])('visit dates: %j', (marked, written, expected) => {
  const journey = journeyOf(marked);
  const dates = datesOfSentences(journey, written);
  expect(journey.mentions.map(({ sentence }) => dates.get(sentence)?.value)).toEqual(expected);
  for (const { text, start, end } of dates.values()) expect(journey.text.slice(start, end)).toBe(text);
});
