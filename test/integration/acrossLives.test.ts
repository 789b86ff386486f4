import { subjectId } from '../../src/domain/identity';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { documentOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const { ask, data } = useService(db);
const LIVES = {
  'Ada Marr': [
    '1871|Leeds|birth',
    '1905|Vienna|settlement',
    '1920|Paris|settlement',
    '1925|France|movement',
    '+Bo Lind|1921|Paris|cooperative',
    '+Bo Lind|1922|France|cooperative',
  ],
  'Bo Lind': ['1913-05|Café Central, Vienna|performance', '1920|Paris|career', '1925|France|movement'],
  'Cy Dorn': ['1880/1930|Vienna|career|0.7', '|Vienna|marriage', '+Bo Lind|1913-02|Vienna|adversarial'],
  'Di Roth': ['191X|Graz|exhibition', '1700/..|Vienna|career', '+Cy Dorn|1930|Oslo|neutral'],
  'Gaius Varro': ['-0043-03-15|Rome|meet', '0014|Rome|death', '-0062|Rome|birth'],
};
const [ADA, BO, CY, DI, GAIUS] = Object.keys(LIVES).map((name) => subjectId(name));
const lifeOf = (name, facts) =>
  documentOf(
    name,
    facts.map((fact) => `${name}${fact.startsWith('+') ? '' : '|'}${fact}`),
  );
const placeId = async (search) => (await data(`{ places(search: "${search}") { nodes { id } } }`)).places.nodes[0].id;
const firstName = ({ name }) => name.split(' ')[0];

beforeAll(async () => {
  await db.clear();
  await db.store(...Object.entries(LIVES).map(([name, facts]) => lifeOf(name, facts)));
});

/** Every page of a list, one item at a time. It must agree with the list as a whole. */
async function paged(list, fields) {
  const query = `query ($first: Int!, $after: String) {
    list: ${list.replace('(', '(first: $first, after: $after, ')} { totalCount nodes { id ${fields} } pageInfo { hasNextPage endCursor } } }`;
  const whole = (await data(query, { first: 100 })).list;
  const nodes = [];
  for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
    const { list } = await data(query, { first: 1, after: page.endCursor });
    nodes.push(...list.nodes);
    page = list.pageInfo;
  }
  expect([nodes, whole.totalCount]).toEqual([whole.nodes, nodes.length]);
  return nodes;
}

async function presence(where) {
  const nodes = await paged(`presence(${where})`, 'person { name } time { edtf } inferred');
  const rows = nodes.map(({ person, time, inferred }) => [time?.edtf, `${firstName(person)}${inferred ? '?' : ''}`]);
  return [...new Set(rows.map(([time]) => time))]
    .map((time) => rows.flatMap(([when, who]) => (when === time ? who : [])).sort())
    .map((names) => names.join('+'))
    .join(' ');
}

test.each([
  ['Vienna', 'from: 1913, to: 1913', 'Cy Bo+Cy Bo'],
  ['Vienna', 'from: 1913, to: 1913, includeInferred: true', 'Cy Ada? Bo+Cy Bo'],
  ['Vienna', 'from: 1905, to: 1913, includeInferred: true, minConfidence: 0.8', 'Ada Bo+Cy Bo'],
  ['Vienna', 'from: 1921, includeInferred: true', 'Cy'],
  ['Vienna', 'from: "1913-04", to: "1913-06", types: [PERFORMANCE]', 'Bo'],
  ['Vienna', 'to: 1800', 'Di'],
  ['Vienna', 'from: 1750, to: 1750', 'Di?'],
  ['Vienna', '', 'Di Cy Ada Bo+Cy Bo Cy'],
  ['Cafe Central', 'from: 1913', 'Bo'],
  ['Austria', 'from: 1914, to: 1914', 'Cy Di'],
  ['Styria', '', 'Di'],
  ['Rome', '', 'Gaius Gaius Gaius'],
  ['Rome', 'from: -50, to: -1', 'Gaius'],
])('presence in %s (%s)', async (place, filter, people) => {
  expect(await presence(`placeId: "${await placeId(place)}", ${filter}`)).toBe(people);
});

test.each([
  ['latitude: 48.2, longitude: 16.37, km: 20', 1913, 'Cy Bo+Cy Bo'],
  ['latitude: 48.2, longitude: 16.37, km: 200', 1913, 'Cy Di Bo+Cy Bo'],
  ['latitude: 47, longitude: 2, km: 500', 1925, ''],
  ['latitude: 0, longitude: 0, km: 5', 1913, ''],
])('presence near %s in %d', async (circle, year, people) => {
  expect(await presence(`near: {${circle}}, from: ${year}, to: ${year}`)).toBe(people);
});

test('a region of many towns, which is searched through its country, holds only its own facts', async () => {
  const id = await placeId('Styria');
  await db.run(
    "MATCH (region:Place {id: $id}) UNWIND range(1, 50) AS n CREATE (region)-[:CONTAINS]->(:Place {id: 'town:' + n, kind: 'town'})",
    { id },
  );
  expect(await presence(`placeId: "${id}"`)).toBe('Di');
});

test('a long stay at a site is not paged past behind short ones that began later', async () => {
  const visits = ['1951', '1952', '1953', '1954'].map((year) => `${year}|Hotel Bristol, Bern|performance`);
  await db.store(lifeOf('Eva Finch', visits), lifeOf('Gus Hale', ['1940/1960|Hotel Bristol, Bern|career']));
  expect(await presence(`placeId: "${await placeId('Hotel Bristol')}"`)).toBe('Gus Eva Eva Eva Eva');
  await deleteDocuments(db.graph, ['Eva Finch', 'Gus Hale']);
});

test('an inferred stay gives its arrival as evidence', async () => {
  const { presence } = await data(`{ presence(placeId: "${await placeId('Vienna')}", from: 1913, includeInferred: true,
    types: [SETTLEMENT]) { nodes { stayEndYear activity { type } interaction { id } evidence { sentence { text } document { id } } } } }`);
  expect(presence.nodes).toEqual([
    {
      stayEndYear: 1920,
      activity: { type: 'SETTLEMENT' },
      interaction: null,
      evidence: [{ sentence: { text: 'Ada Marr|1905|Vienna|settlement' }, document: { id: 'Ada Marr' } }],
    },
  ]);
});

test.each([
  ['', ['INTERACTION Bo 1921', 'INTERACTION Bo 1922', 'CO_PRESENCE Cy 1905', 'CO_PRESENCE Bo 1920']],
  ['kind: INTERACTION, to: 1921', ['INTERACTION Bo 1921']],
  [`withPersonId: "${CY}"`, ['CO_PRESENCE Cy 1905']],
  [
    `withPersonId: "${BO}", kind: CO_PRESENCE, includeInferred: true`,
    ['CO_PRESENCE Bo 1913?', 'CO_PRESENCE Bo 1913?', 'CO_PRESENCE Bo 1920'],
  ],
  [`withPersonId: "${ADA}"`, []],
])('crossings(%s)', async (filter, expected) => {
  const nodes = await paged(`crossings(personId: "${ADA}", ${filter})`, 'kind person { name } startYear inferred');
  expect(
    nodes.map(
      ({ kind, person, startYear, inferred }) => `${kind} ${firstName(person)} ${startYear}${inferred ? '?' : ''}`,
    ),
  ).toEqual(expected);
});

test('two open ranges cross only by inference, unless their stated years meet', async () => {
  const stays = { 'Eva Finch': '../1907', 'Gus Hale': '1890/..', 'Ida Kerr': '1907/..' };
  await db.store(...Object.entries(stays).map(([name, time]) => lifeOf(name, [`${time}|Bern|career`])));
  const nodes = await paged(`crossings(personId: "${subjectId('Eva Finch')}")`, 'person { name } inferred');
  expect(nodes.map(({ person, inferred }) => `${firstName(person)} ${inferred}`)).toEqual(['Gus true', 'Ida false']);
  await deleteDocuments(db.graph, Object.keys(stays));
});

test.each([
  [`personId: "${ADA}"`, 'Ada Bo', [2], false],
  [`personId: "${ADA}", depth: 3`, 'Ada Bo Cy Di', [2, 1, 1], false],
  [`personId: "${ADA}", depth: 3, first: 3`, 'Ada Bo Cy', [2, 1], true],
  [`personId: "${ADA}", depth: 3, from: 1922`, 'Ada Bo', [1], false],
  ['first: 1', 'Bo', [], true],
  ['stances: [COOPERATIVE], to: 1900', '', [], false],
])('network(%s)', async (filter, people, counts, truncated) => {
  const { network } = await data(`{ network(${filter}) { members { person { name } } links { count } truncated } }`);
  expect([
    network.members.map(({ person }) => firstName(person)).join(' '),
    network.links.map(({ count }) => count),
    network.truncated,
  ]).toEqual([people, counts, truncated]);
});

test.each([
  [DI, '', 'Ada Bo Cy Di'],
  [DI, 'to: 1925', undefined],
  [GAIUS, '', undefined],
  [ADA, '', 'Ada'],
])('chain to %s (%s)', async (id, filter, people) => {
  const { chain } = await data(`{ chain(fromPersonId: "${ADA}", toPersonId: "${id}", ${filter}) {
    people { name } interactions { evidence { confidence } } } }`);
  expect(chain?.people.map(firstName).join(' ')).toBe(people);
  expect(chain?.interactions.length).toBe(chain ? chain.people.length - 1 : undefined);
});

test.each([
  ['people', 'search: "DÖRN"', ['Cy Dorn']],
  ['people', 'search: "gauis varro"', ['Gaius Varro']],
  ['people', 'search: "ad"', ['Ada Marr']],
  ['people', 'search: "marr OR lind~ name:*"', []],
  ['people', 'search: "(lint"', ['Bo Lind']],
  ['people', 'orderBy: FACTS', ['Ada Marr', 'Bo Lind', 'Cy Dorn', 'Di Roth', 'Gaius Varro']],
  ['places', 'search: "cafe centarl"', ['Café Central']],
  ['places', 'search: "france"', ['France', 'Île-de-France']],
  ['documents', 'search: "RO", kind: BIOGRAPHY', ['Di Roth', 'Gaius Varro']],
  ['documents', 'kind: TRAVELOGUE', []],
])('%s(%s)', async (list, filter, names) => {
  expect((await paged(`${list}(${filter})`, 'name')).map(({ name }) => name)).toEqual(names);
});

test('totals, and a document with its text and subject', async () => {
  expect(
    await data(`{ totals { people interactions documents years { first last } }
      document(id: "Di Roth") { kind url text subject { factCount documents { name } } } }`),
  ).toEqual({
    totals: { people: 5, interactions: 4, documents: 5, years: { first: -62, last: 1930 } },
    document: {
      kind: 'BIOGRAPHY',
      url: null,
      text: lifeOf('Di Roth', LIVES['Di Roth']).text,
      subject: { factCount: 3, documents: [{ name: 'Di Roth' }] },
    },
  });
});

test("a person's groups follow Wikidata's ranks and dates", async () => {
  await db.run(
    `MATCH (person:Person {id: $id}) CREATE (person)-[:SAME_AS]->(item:WikidataItem {id: 'Q1'})
     FOREACH (claim IN $claims | CREATE (item)-[link:CLAIM]->(:WikidataItem {name: claim.name}) SET link = claim)`,
    {
      id: ADA,
      claims: [
        { property: 'P102', name: 'Blues', rank: 'normal', endYear: 1910 },
        { property: 'P102', name: 'Greens', rank: 'preferred' },
        { property: 'P102', name: 'Reds', rank: 'deprecated' },
      ],
    },
  );
  expect(
    (
      await data(
        `{ person(id: "${ADA}") { all: groups(by: PARTY) late: groups(by: PARTY, from: 1920) none: groups(by: OCCUPATION) } }`,
      )
    ).person,
  ).toEqual({ all: ['Greens', 'Blues'], late: ['Greens'], none: [] });
});

test('groups come from a table where Wikidata gives none', async () => {
  const records = [
    { searchName: 'ada marr', value: 'Green' },
    { searchName: 'bo lind', value: 'Red', endYear: 1910 },
    { searchName: 'b lind', wikipediaTitle: 'Bo Lind', value: 'Blue', startYear: 1911 },
    { searchName: 'bo lind', attribute: 'state', value: 'Ohio' },
    ...['Cy Dorn (poet)', 'Cy Dorn (judge)'].map((wikipediaTitle) => ({
      searchName: 'cy dorn',
      wikipediaTitle,
      value: 'Red',
    })),
  ];
  await db.run(`UNWIND $records AS row CREATE (record:PersonRecord {attribute: 'party'}) SET record += row`, {
    records,
  });
  const groupsOf = async (id, more = '') =>
    (await data(`{ person(id: "${id}") { groups(by: PARTY ${more}) } }`)).person.groups;
  expect(await groupsOf(BO)).toEqual(['Blue', 'Red']);
  expect(await groupsOf(BO, 'to: 1905')).toEqual(['Red']);
  expect(await groupsOf(BO, 'groupSource: WIKIDATA')).toEqual([]);
  expect(await groupsOf(ADA)).toEqual(['Greens', 'Blues']);
  expect(await groupsOf(ADA, 'groupSource: TABLE')).toEqual(['Green']);
  expect(await groupsOf(CY)).toEqual([]);
});

test.each([
  ['presence { totalCount }', 'BAD_INPUT'],
  ['presence(placeId: "x") { totalCount }', 'NOT_FOUND'],
  ['presence(near: {latitude: 91, longitude: 0, km: 1}) { totalCount }', 'BAD_INPUT'],
  ['crossings(personId: "x") { totalCount }', 'NOT_FOUND'],
  ['network(depth: 7) { truncated }', 'BAD_INPUT'],
  [`people(search: "${'a '.repeat(17)}") { totalCount }`, 'TOO_LARGE'],
])('%s is refused', async (query, code) => {
  expect((await ask(`{ ${query} }`)).errors[0].extensions.code).toBe(code);
});
