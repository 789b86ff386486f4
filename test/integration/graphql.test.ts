import { readFileSync } from 'node:fs';
import { getIntrospectionQuery, printSchema } from 'graphql';
import { subjectId } from '../../src/domain/identity';
import { createSchema } from '../../src/server/schema';
import { documentOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const service = useService(db);
const { ask } = service;
const ADA = subjectId('Ada Marr');
const adaFacts = [
  'Ada Marr|1871|Leeds|birth',
  'Ada Marr|1890/1894|Paris|education|0.7',
  'Ada Marr|190X|Bolshoi Theatre, Moscow|performance',
  'Ada Marr|1930/..|Oslo|settlement',
  'Ada Marr||Rome|marriage',
  'Ada Marr+Zoë Holt|1910|Oslo|adversarial',
  'Ada Marr+Zoë Holt|1895|Paris|cooperative',
];
const storeAda = (facts = adaFacts) => db.store(documentOf('Ada Marr', facts, { born: '1871', died: '1950' }));

beforeEach(async () => {
  await db.clear();
  await storeAda();
});

test('the committed schema is the served one', () => {
  expect(readFileSync('schema.graphql', 'utf8').trim()).toBe(printSchema(createSchema()));
});

test('an activity comes with its time, place, containers and evidence', async () => {
  const { data } = await ask(`{ person(id: "${ADA}") { born trajectory(types: [PERFORMANCE]) { nodes {
    category person { name } next { order } time { name earliest latest precision } place { name pointPrecision within { kind } }
    evidence { sentence { text } place { text } document { id } } } } } nobody: person(id: "x") { id } }`);
  expect(data.nobody).toBeNull();
  expect(data.person.born).toBe('1871');
  expect(data.person.trajectory.nodes).toEqual([
    {
      category: 'PRO_EVENT',
      person: { name: 'Ada Marr' },
      next: { order: 'CERTAIN' },
      time: { name: '1900s', earliest: '1900-01-01', latest: '1909-12-31', precision: 'DECADE' },
      place: {
        name: 'Bolshoi Theatre',
        pointPrecision: 'TOWN',
        within: [{ kind: 'TOWN' }, { kind: 'REGION' }, { kind: 'COUNTRY' }],
      },
      evidence: [{ sentence: { text: adaFacts[2] }, place: { text: 'Bolshoi Theatre' }, document: { id: 'Ada Marr' } }],
    },
  ]);
});

test.each([
  ['trajectory', '', 'Leeds Paris Bolshoi Oslo Rome'],
  ['trajectory', 'from: 1893, to: "1905-03"', 'Paris Bolshoi'],
  ['trajectory', 'from: 1945', 'Oslo'],
  ['trajectory', 'from: 1951', ''],
  ['trajectory', 'to: "187X"', 'Leeds'],
  ['trajectory', 'minConfidence: 0.8, categories: [LIFE]', 'Leeds Oslo Rome'],
  ['interactions', '', 'Paris Oslo'],
  ['interactions', 'stances: [ADVERSARIAL]', 'Oslo'],
  ['interactions', 'to: 1900', 'Paris'],
])('%s(%s)', async (list, filter, places) => {
  const { data } = await ask(`{ ${list}(personId: "${ADA}", ${filter}) { nodes { place { name } } } }`);
  expect(data[list].nodes.map(({ place }) => place.name.split(' ')[0]).join(' ')).toBe(places);
});

test.each([
  ['HOLT zoe', ['Zoë Holt']],
  ['mar', ['Ada Marr']],
  ['', ['Ada Marr', 'Zoë Holt']],
  ['*', []],
  ["' OR true //", []],
])('people(search: %j)', async (search, names) => {
  const { data } = await ask('query ($search: String) { people(search: $search) { nodes { name } } }', { search });
  expect(data.people.nodes.map(({ name }) => name)).toEqual(names);
});

test.each(['people(', `trajectory(personId: "${ADA}",`, `interactions(personId: "${ADA}",`])(
  'pages of %s) join up',
  async (list) => {
    const query = `query ($first: Int!, $after: String) { list: ${list} first: $first, after: $after) { totalCount nodes { id } pageInfo { hasNextPage endCursor } } }`;
    const whole = (await ask(query, { first: 100 })).data.list;
    const nodes = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const { data } = await ask(query, { first: 1, after: page.endCursor });
      nodes.push(...data.list.nodes);
      page = data.list.pageInfo;
    }
    expect(nodes).toEqual(whole.nodes);
    expect(nodes).toHaveLength(whole.totalCount);
    expect(nodes.length).toBeGreaterThan(1);
  },
);

test('a cursor keeps its place when an earlier activity is added', async () => {
  const query = `query ($after: String) { trajectory(personId: "${ADA}", first: 2, after: $after) { nodes { type } pageInfo { endCursor } } }`;
  const after = (await ask(query)).data.trajectory.pageInfo.endCursor;
  await storeAda([...adaFacts, 'Ada Marr|1880|York, England|meet']);
  expect((await ask(query, { after })).data.trajectory.nodes).toEqual([
    { type: 'PERFORMANCE' },
    { type: 'SETTLEMENT' },
  ]);
});

test('a nested query costs the same number of Cypher queries for 2 people as for 62', async () => {
  const query = `{ people { nodes { trajectory(first: 10) { nodes { place { within { name } } evidence { confidence } } }
    interactions(first: 5) { nodes { evidence { confidence } people { trajectory(first: 3) { totalCount } } } } } } }`;
  const cost = async () => {
    const read = jest.spyOn(db.graph, 'read');
    const { data } = await ask(query);
    const queries = read.mock.calls.length;
    read.mockRestore();
    return [data.people.nodes.length, queries];
  };
  expect(await cost()).toEqual([2, 6]);
  await db.store(
    ...Array.from({ length: 30 }, (_, n) =>
      documentOf(
        `Ada No${n}`,
        adaFacts.map((fact) => fact.replace('Marr', `No${n}`)),
      ),
    ),
  );
  expect(await cost()).toEqual([62, 6]);
});

test.each([
  ['{ trajectory(personId: "x") { totalCount } }', {}, 'NOT_FOUND'],
  ['{ people(first: 1001) { totalCount } }', {}, 'BAD_INPUT'],
  ['{ people(after: "nonsense") { totalCount } }', {}, 'BAD_INPUT'],
  [`{ trajectory(personId: "${ADA}", from: 1950, to: 1900) { totalCount } }`, {}, 'BAD_INPUT'],
  [`{ trajectory(personId: "${ADA}", from: "March") { totalCount } }`, {}, 'GRAPHQL_VALIDATION_FAILED'],
  [
    'query ($n: Int!) { people(first: $n) { nodes { trajectory(first: $n) { nodes { id } } } } }',
    { n: 1000 },
    'TOO_LARGE',
  ],
])('%s is refused', async (query, variables, code) => {
  expect((await ask(query, variables)).errors[0].extensions).toEqual({ code });
});

test('an interaction with an open start is ordered by its end', async () => {
  await storeAda([...adaFacts, 'Ada Marr+Zoë Holt|../1900|Bern|neutral', 'Ada Marr+Zoë Holt||Rome|neutral']);
  const { data } = await ask(`{ interactions(personId: "${ADA}") { nodes { place { name } } } }`);
  expect(data.interactions.nodes.map(({ place }) => place.name)).toEqual(['Paris', 'Bern', 'Oslo', 'Rome']);
});

test('a browser that opens the endpoint is sent to GraphiQL', async () => {
  const reply = await fetch(`${service.url}/graphql`, {
    headers: { accept: 'text/html,*/*;q=0.8' },
    redirect: 'manual',
  });
  expect(reply.headers.get('location')).toBe('/graphiql');
});

test('introspection works', async () => {
  expect((await ask(getIntrospectionQuery())).data.__schema.queryType.name).toBe('Query');
});

test('every type, field and argument has a description', () => {
  const types = Object.values(createSchema().getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const parts = types.flatMap((type) => [
    [type.name, type],
    ...Object.values(type.getFields?.() ?? {}).flatMap((field) => [
      [`${type.name}.${field.name}`, field],
      ...(field.args ?? []).map((argument) => [`${type.name}.${field.name}(${argument.name})`, argument]),
    ]),
  ]);
  expect(parts.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});
