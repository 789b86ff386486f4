import { readdirSync } from 'node:fs';
import { cypher } from '../../src/graph/cypherFiles';
import { storeAnalystGraph } from '../support/analystGraph';
import { useGraph } from '../support/graph';

const db = useGraph();
beforeAll(() => storeAnalystGraph(db));

const CASES = {
  'birthplaces-against-wikidata': [
    {},
    [
      { person: 'Ben Lund', extracted: 'Oslo', wikidata: 'Bergen', km: expect.closeTo(305, -1), agree: false },
      { person: 'Ada Marr', agree: true, sentence: 'Ada Marr|1870|Leeds, England|birth' },
      { person: 'Cora Vane', km: null, agree: null },
    ],
  ],
  'life-years-against-wikidata': [{}, [{ person: 'Ben Lund', born: '1865', wikidataBorn: '1866' }]],
  // In 1910 Ada Marr had no party, and Ben Lund and Cora Vane shared theirs.
  'interactions-across-parties': [{}, [{ year: 1900, stance: 'cooperative' }]],
  'party-changes': [
    {},
    [{ person: 'Ada Marr', left: 'Whigs', joined: 'Radicals', year: 1913, places: ['Marr Institute'] }],
  ],
  'who-was-in-a-city': [{ city: 'Vienna' }, [{ person: 'Ada Marr', what: 'career', place: 'Marr Institute' }]],
  'shortest-chain': [
    { from: 'Ada Marr', to: 'Cora Vane' },
    [
      { step: 1, one: 'Ada Marr', other: 'Ben Lund', place: 'Paris' },
      { step: 2, one: 'Ben Lund', other: 'Cora Vane', year: 1905 },
    ],
  ],
  'life-path': [{ name: 'Ben Lund' }, [{ place: 'Oslo' }, { place: 'Lyon' }, { place: 'Vienna', kmToNext: null }]],
  'could-have-met': [{ name: 'Ada Marr' }, [{ other: 'Cora Vane', town: 'Lyon', firstYear: 1893 }]],
  'best-connected': [
    { from: 1901 },
    [
      { person: 'Ben Lund', contacts: 2, interactions: 2, adversarial: 1 },
      { person: 'Ada Marr', contacts: 1 },
      { person: 'Cora Vane', adversarial: 0 },
    ],
  ],
  'moves-between-countries': [
    { from: 1886, to: 1920 },
    [
      { origin: 'GB', destination: 'FR', people: 2 },
      { origin: 'FR', destination: 'AT', people: 1 },
    ],
  ],
  'where-an-occupation-studied': [{ occupation: 'painter' }, [{ town: 'Lyon', people: 2 }]],
  'activities-by-gender': [
    {},
    ['birth', 'career', 'death', 'education'].map((type) => ({ gender: 'female', type, percent: 25 })),
  ],
  'died-far-from-birthplace': [{}, [{ person: 'Ada Marr', km: expect.closeTo(1500, -2), citizenships: ['Erewhon'] }]],
  'doubtful-facts': [{}, [{ document: 'Ben Lund', confidence: 0.6 }]],
  'trip-route': [{}, [{ name: 'Kyoto', within: null }, { name: 'Nijo Castle', within: 'Kyoto' }, { name: 'Osaka' }]],
};

test('every recipe has a case here, but the one that needs APOC', () => {
  const recipes = readdirSync('cypher/recipes').map((file) => file.replace('.cypher', ''));
  expect(recipes.filter((name) => !(name in CASES))).toEqual(['sparql-awards']);
});

test.each(Object.entries(CASES))('%s', async (name, [parameters, rows]) => {
  const query = cypher(`recipes/${name}`);
  const shown = JSON.parse(/^\/\/ Parameters: (.*)$/m.exec(query)[1]);
  expect(Object.keys(shown)).toEqual(expect.arrayContaining(Object.keys(parameters)));
  expect(await db.graph.read(query, { ...shown, ...parameters })).toMatchObject(rows);
});

test('a traveller was in the cities that they visited', async () => {
  expect(await db.graph.read(cypher('recipes/who-was-in-a-city'), { city: 'Osaka', year: 1930 })).toMatchObject([
    { person: 'Dora Finch', what: 'visit' },
  ]);
});
