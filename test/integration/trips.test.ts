import { subjectId } from '../../src/domain/identity';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { serve } from '../../src/server/serve';
import { folderOf, jsonLines, lifepaths } from '../support/cli';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();
let service;

async function ask(query) {
  const response = await fetch(`${service.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  });
  return response.json();
}

const outline = (visits) => visits.map(({ name, depth }) => `${'>'.repeat(depth)}${name}`).join(' ');
const TUSCANY =
  'On 2 May 1901 we arrived in Florence, and spent the afternoon in the Uffizi. From the hill we could see Fiesole in the distance. ' +
  'The next day we took the train to Pisa, where we climbed the Leaning Tower. In the evening we reached Lucca, and slept there.\n\n' +
  'Next year I hope to visit Naples.';
const ingest = (records, ...options) =>
  lifepaths(['ingest', '--kind', 'travelogue', ...options, '-'], { input: jsonLines(records) });

beforeAll(async () => (service = await serve(db.graph, { host: '127.0.0.1', port: 0 })));
afterAll(() => service.close());

test('extract reads a blog post, and each mention slices back to its text', async () => {
  const [trip] = (await lifepaths(['extract', 'examples/trips/a-week-in-kansai.md'])).lines;
  for (const { text, start, end } of trip.mentions) expect(trip.text.slice(start, end)).toBe(text);
  const parentOf = (name) => trip.visits[trip.visits.find(({ entity }) => entity === name).parent]?.entity;
  expect(['Kyoto Station', 'Nara Park', 'Osaka Castle'].map(parentOf)).toEqual(['Kyoto', 'Nara', 'Osaka']);
  const dateOf = (name) => trip.visits.find(({ entity }) => entity === name).time.value;
  expect(['Kyoto', 'Kobe'].map(dateOf)).toEqual(['2019-04-06', '2019-04-10']);
  expect(trip.visits.map(({ entity }) => entity)).not.toContain('Kamakura');
});

test('a sight stays in its town though a village abroad has its name', async () => {
  const [{ places }] = (await lifepaths(['extract', 'examples/trips/down-the-danube.md'])).lines;
  expect(places.find(({ entity }) => entity === 'Chain Bridge')).toMatchObject({ kind: 'site', country: 'HU' });
});

test('a text with no places gives an empty trip', async () => {
  const { lines } = await lifepaths(['extract', '--kind', 'travelogue'], { input: 'It rained and rained.' });
  expect(lines).toMatchObject([{ mentions: [], visits: [], overlaps: [] }]);
});

test('evaluate prints both settings', async () => {
  const text = 'We reached Lyon at noon. Then we drove to Avignon.';
  const mentions = ['Lyon', 'Avignon'].map((name) => ({
    text: name,
    entity: name,
    status: 'visit',
    start: text.indexOf(name),
    end: text.indexOf(name) + name.length,
  }));
  const visits = ['Avignon', 'Lyon'].map((entity) => ({ entity, parent: null }));
  const folder = folderOf({ 'backwards.jsonl': jsonLines([{ text, mentions, visits }]) });
  const [{ givenLabels, fromRawText }] = (await lifepaths(['evaluate', `${folder}/backwards.jsonl`])).lines;
  expect(givenLabels).toMatchObject({
    statusAccuracy: 1,
    inclusion: { f1: 1 },
    transition: { f1: 0, gold: 1 },
    transitionAgainstText: { gold: 1 },
  });
  expect(fromRawText).toMatchObject({ mentions: { f1: 1 }, visited: { f1: 1 }, transition: { f1: 0 } });
});

describe('a stored trip', () => {
  const life = documentOf(
    'Ada Marr',
    [
      'Ada Marr|1871|Leeds|birth',
      'Ada Marr|1890|Uffizi, Florence|career',
      'Ada Marr|1893|Pisa|education',
      'Ada Marr|1895|York|settlement',
      'Ada Marr||Rome|marriage',
    ],
    { born: '1871', died: '1950' },
  );
  let lifeAlone;

  beforeAll(async () => {
    await db.clear();
    await db.store(life);
    lifeAlone = await db.snapshot();
    await ingest([{ id: 'tuscany', text: TUSCANY }], '--author', 'Ada Marr');
  });

  test('shares its places and its traveller with the biographies', async () => {
    const shared = await db.run(
      `MATCH (:Person {id: $id})<-[:ABOUT]-(:Document {id: 'tuscany'})-[:TELLS]->(:Visit)-[:AT]->(p)<-[:AT]-(:Activity)
      RETURN p.name AS name ORDER BY name`,
      { id: subjectId('Ada Marr') },
    );
    expect(shared.map(({ name }) => name)).toEqual(['Pisa', 'Uffizi']);
  });

  test('has its graph, dates and order in GraphQL', async () => {
    const graph = (fields) => ask(`{ visitingOrderGraph(documentId: "tuscany") { ${fields} } }`);
    const { visits } = (await graph('visits { id name depth nextId time { edtf } }')).data.visitingOrderGraph;
    const visit = Object.fromEntries(visits.map((one) => [one.name, one]));
    expect(outline(visits.filter(({ name }) => name !== 'hill'))).toBe('Florence >Uffizi Pisa >Leaning Tower Lucca');
    expect([visit.Florence.time.edtf, visit.Pisa.time.edtf, visit.Pisa.nextId]).toEqual([
      '1901-05-02',
      '1901-05-03',
      visit.Lucca.id,
    ]);
    const order = (a, b) => `order(visit: "${visit[a].id}", other: "${visit[b].id}")`;
    const { data } = await graph(
      `a: ${order('Uffizi', 'Lucca')} b: ${order('Leaning Tower', 'Uffizi')} c: ${order('Pisa', 'Leaning Tower')}`,
    );
    expect(data.visitingOrderGraph).toEqual({ a: 'BEFORE', b: 'AFTER', c: 'CONTAINS' });
  });

  test('keeps the places that were not visited', async () => {
    const { data } = await ask(
      '{ mentionedPlaces(documentId: "tuscany", statuses: [SEE, VISIT_FUTURE]) { status place { name } mentions { start end } } }',
    );
    expect(
      data.mentionedPlaces.map(({ status, place, mentions: [{ start, end }] }) => [
        status,
        place.name,
        TUSCANY.slice(start, end),
      ]),
    ).toEqual([
      ['SEE', 'Fiesole', 'Fiesole'],
      ['VISIT_FUTURE', 'Naples', 'Naples'],
    ]);
  });

  test('a life is nested by the place hierarchy, with a second visit for a return', async () => {
    const { data } = await ask(
      `{ visitingOrderGraph(personId: "${subjectId('Ada Marr')}") { visits { name depth place { kind } time { edtf } } } }`,
    );
    const { visits } = data.visitingOrderGraph;
    expect(outline(visits.filter(({ place }) => place.kind !== 'REGION')).replace(/>+/g, '>')).toBe(
      'United Kingdom >Leeds Italy >Florence >Uffizi >Pisa United Kingdom >York',
    );
    expect(visits.filter(({ depth }) => !depth).map(({ time }) => time.edtf)).toEqual(['1871', '1890', '1895']);
  });

  test('counts where trips and lives go next', async () => {
    const [{ id }] = await db.run("MATCH (p:Place {name: 'Florence', kind: 'town'}) RETURN p.id AS id");
    const { data } = await ask(`{ nextPlaces(placeId: "${id}") { place { name } trips lives } }`);
    expect(data.nextPlaces).toEqual([{ place: { name: 'Pisa' }, trips: 1, lives: 1 }]);
  });

  test.each([
    ['visitingOrderGraph { visits { id } }', 'BAD_INPUT'],
    ['visitingOrderGraph(documentId: "x") { visits { id } }', 'NOT_FOUND'],
    ['visitingOrderGraph(documentId: "tuscany") { order(visit: "a", other: "b") }', 'NOT_FOUND'],
    ['nextPlaces(placeId: "x") { trips }', 'NOT_FOUND'],
  ])('%s is refused', async (query, code) => expect((await ask(`{ ${query} }`)).errors[0].extensions.code).toBe(code));

  test('an edit replaces the visits, and deleting leaves no trace', async () => {
    await ingest([
      { id: 'tuscany', text: 'We toured Austria and Hungary, and sailed down the Danube through Austria and Hungary.' },
    ]);
    const links = await db.run(
      'MATCH (a:Visit)-[link]->(b:Visit) RETURN [a.name, type(link), b.name] AS link ORDER BY link',
    );
    expect(links.map(({ link }) => link.join(' '))).toEqual([
      'Austria OVERLAPS Danube',
      'Austria TRANSITION Hungary',
      'Hungary OVERLAPS Danube',
    ]);
    await deleteDocuments(db.graph, ['tuscany']);
    expect(await db.snapshot()).toEqual(lifeAlone);
  });
});
