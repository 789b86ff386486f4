import { localId, subjectId, titleId } from '../../src/domain/identity';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { documentOf, tableOf, travelogueOf, useGraph } from '../support/graph';

const db = useGraph();
const { count } = db;
beforeEach(() => db.clear());

const page = (title, facts, options = {}) => documentOf(title, facts, { wikipediaTitle: title, ...options });
const marie = (link) =>
  page('Marie Curie', ['Marie Curie+Pierre|1895|Sceaux|cooperative'], { links: { Pierre: link } });
const pierre = page('Pierre Curie', ['Pierre Curie+Marie|1895-07|Sceaux|cooperative'], {
  links: { Marie: 'Marie Curie' },
  born: '1859',
});
const names = async () =>
  (await db.run('MATCH (p:Person) RETURN p.name AS name ORDER BY name')).map(({ name }) => name);
const resolve = async (id) =>
  (await db.run('MATCH (key:PersonKey {id: $id}) RETURN key.personId AS id', { id }))[0]?.id;
const nodeOf = async (name) =>
  (await db.run('MATCH (p:Person {name: $name}) RETURN elementId(p) AS id', { name }))[0].id;

test('a linked name and its own page are one person, and an interaction told in both is one', async () => {
  await db.store(marie('Pierre Curie'));
  await db.store(pierre);
  expect(await names()).toEqual(['Marie Curie', 'Pierre Curie']);
  expect(await count('(:Person {wikipediaTitle: "Pierre Curie", born: "1859"})-[:INTERACTED]-()')).toBe(1);
  expect(await count('(:Interaction)-[:STATED_IN]->()')).toBe(2);
});

test('a full name, a surname and a link through two redirects are one person, under every former id', async () => {
  const eva = documentOf('Eva Finch', ['Pierre Curie|1900|Paris|career', 'Curie|1901|Paris|meet'], {
    links: { Curie: 'Pierre Curie' },
  });
  await db.store(marie('P. Curie'), pierre, eva);
  await db.redirect('P. Curie', 'P Curie');
  expect(await names()).toContain('P Curie');
  await db.redirect('P Curie', 'Pierre Curie');
  expect(await names()).toEqual(['Eva Finch', 'Marie Curie', 'Pierre Curie']);
  const former = [
    titleId('P. Curie'),
    titleId('P Curie'),
    subjectId(pierre.id),
    localId('Marie Curie', 'Pierre'),
    localId('Eva Finch', 'Pierre Curie'),
  ];
  for (const id of former) expect(await resolve(id)).toBe(titleId('Pierre Curie'));
});

test('a link overrules a name, and a stale redirect never overrules a page', async () => {
  await db.redirect('Pierre Curie', 'Marie Curie');
  await db.store(
    pierre,
    documentOf('Eva Finch', ['Pierre Curie|1900|Paris|career'], { links: { 'Pierre Curie': 'Pierre Curie (baker)' } }),
  );
  expect(await names()).toEqual(['Eva Finch', 'Marie Curie', 'Pierre Curie', 'Pierre Curie (baker)']);
});

test('a subject of whom no date is known fits any namesake', async () => {
  await db.store(documentOf('Eva Finch', ['Tom Holt|1900|Paris|career']), documentOf('Tom Holt', []));
  expect(await names()).toEqual(['Eva Finch', 'Tom Holt']);
});

test('a father and a son of one name in one document stay apart', async () => {
  const son = documentOf('Eva Finch', ['John Hale|1850|Leeds|career', 'John Hale|1890|York|career']);
  son.extraction.events.forEach(({ person }, at) => (person.link = `John Hale (born 18${at}0)`));
  await db.store(son);
  expect(await names()).toEqual(['Eva Finch', 'John Hale (born 1800)', 'John Hale (born 1810)']);
});

test('someone who is recognised keeps their node', async () => {
  await db.store(documentOf('Eva Finch', ['Pierre Curie|1900|Paris|career']));
  const node = await nodeOf('Pierre Curie');
  await db.store(pierre);
  expect(await nodeOf('Pierre Curie')).toBe(node);
});

test('a Wikidata id merges people and is never their key', async () => {
  await db.store(
    pierre,
    documentOf('P. Curie', [], { wikidataId: 'Q37463' }),
    tableOf('t', 'row', ['Q37463|1880|Paris|career']),
  );
  expect(await names()).toEqual(['Marie Curie', 'P. Curie', 'Pierre Curie']);
  expect(await resolve('Q37463')).toBe(subjectId('P. Curie'));
  await db.item('Q37463', { wikipediaTitle: 'Pierre Curie' });
  expect(await names()).toEqual(['Marie Curie', 'Pierre Curie']);
  expect(await count('()<-[:DID]-(:Person {wikidataId: "Q37463", born: "1859"})-[:SAME_AS]->(:WikidataItem)')).toBe(1);
  expect(await resolve(subjectId('P. Curie'))).toBe(titleId('Pierre Curie'));
});

test("places join items by GeoNames id, a country's own id or their link, and leave no trace when they go", async () => {
  await db.item('Q90', { geonamesId: 2988507, wikipediaTitle: 'Paris' });
  await db.item('Q142', {});
  await db.item('Q7', { wikipediaTitle: 'Temple Works' });
  await db.item('Q8', { wikipediaTitle: 'University of Leeds' });
  const items = await db.snapshot();
  const facts = ['Paris', 'Old Mill, Leeds', 'Leeds'].map((place) => `Ada Marr|1900|${place}|career`);
  const ada = documentOf('Ada Marr', facts);
  ada.extraction.events[1].place.link = 'Marshall Mill';
  ada.extraction.events[2].place.link = 'University of Leeds';
  await db.store(ada);
  await db.redirect('Marshall Mill', 'Temple Works');
  const joined = await db.run(
    'MATCH (p:Place)-[:SAME_AS]->(i) RETURN [p.name, p.wikidataId, p.wikipediaTitle, i.id] AS row ORDER BY p.name',
  );
  expect(joined.map(({ row }) => row)).toEqual([
    ['France', 'Q142', null, 'Q142'],
    ['Old Mill', 'Q7', 'Temple Works', 'Q7'],
    ['Paris', 'Q90', 'Paris', 'Q90'],
  ]);
  await deleteDocuments(db.graph, ['Ada Marr']);
  await db.run('MATCH (r:Redirect) DELETE r');
  expect(await db.snapshot()).toEqual(items);
});

test('one name is one person within a table, and within travelogues, even where one date misfits a namesake', async () => {
  const rows = ['1900', '1901', '1700'].map((year) => tableOf('t', year, [`Tom Holt|${year}|Leeds|career`]));
  await db.store(...rows, tableOf('other', 'x', ['Tom Holt|1600|Leeds|career']));
  await db.store(travelogueOf('one', 'Tom Holt', '2010', ['Kyoto']), travelogueOf('two', 'Tom Holt', '', ['Nara']));
  await db.store(documentOf('Tom Holt', [], { born: '1865', died: '1930' }));
  const people = await db.run(
    'MATCH (p:Person) RETURN [p.born, COUNT { (p)-[:DID]->() }, COUNT { (p)<-[:ABOUT]-() }] AS row ORDER BY row',
  );
  expect(people.map(({ row }) => row)).toEqual([
    ['1865', 3, 1],
    [null, 0, 2],
    [null, 1, 0],
  ]);
});

test('a document keeps its kind, page and revision', async () => {
  await db.store({ ...pierre, url: 'https://example.org/Pierre', revision: '7' });
  expect(await count('(:Document {kind: "biography", url: "https://example.org/Pierre", revision: "7"})')).toBe(1);
});
