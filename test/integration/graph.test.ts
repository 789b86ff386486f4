import { deleteDocuments } from '../../src/graph/storeDocuments';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();
beforeEach(() => db.clear());

const ada = documentOf(
  'Ada Marr',
  [
    'Ada Marr|1871|Leeds|birth',
    'Ada Marr|1897|Moscow|marriage',
    'Ada Marr+Tom Holt|1897|Moscow|neutral',
    'Tom Holt|1897|Moscow|marriage',
  ],
  { born: '1871', died: '1950' },
);
const tom = documentOf('Tom Holt', ['Tom Holt|1897-06|Moscow|marriage', 'Tom Holt+Ada Marr|1897-06|Moscow|neutral'], {
  born: '1865',
  died: '1930',
});
const { count } = db;

test('someone named in one document and the subject of another is one person, and a fact told twice is one node', async () => {
  await db.store(ada);
  const [before] = await db.run('MATCH (i:Interaction) RETURN elementId(i) AS node');
  await db.store(tom);
  expect(await count('(:Person)')).toBe(2);
  expect(await count('()-[:INTERACTED {stance: "neutral", startYear: 1897}]->()')).toBe(1);
  const after = await db.run(
    'MATCH (i:Interaction)-[:DURING]->(t) RETURN elementId(i) AS node, t.edtf AS time, COUNT { (i)-[:STATED_IN]->() } AS tellings',
  );
  expect(after).toEqual([{ node: before.node, time: '1897-06', tellings: 2 }]);
});

test('a namesake subject undoes the join, and a life that does not fit prevents it', async () => {
  const fromAda =
    '(:Document)-[:ABOUT]->(:Person {name: "Tom Holt"})-[:DID]->()-[:STATED_IN]->(:Document {id: "Ada Marr"})';
  await db.store(ada, tom);
  expect(await count(fromAda)).toBe(1);
  await db.store(documentOf('Tom Holt (sailor)', []));
  expect(await count(fromAda)).toBe(0);

  await db.clear();
  await db.store(ada, documentOf('Tom Holt', [], { born: '1701', died: '1760' }));
  expect(await count(fromAda)).toBe(0);
});

test('two people of one name who are no subjects stay apart', async () => {
  await db.store(...['Ada Marr', 'Eva Finch'].map((title) => documentOf(title, ['John Smith|1900|Leeds|career'])));
  expect(await count('(:Person {name: "John Smith"})')).toBe(2);
});

test('a life is ordered by date, then birth first, death last, and order of telling', async () => {
  const facts = [
    '1950|Porto|death',
    '1950|Lisbon|career',
    '1905|Paris|career',
    '1905-03|London|meet',
    '1930/..|Oslo|settlement',
    '1871|Leeds|birth',
    '|Rome|education',
  ];
  await db.store(
    documentOf(
      'Ada Marr',
      facts.map((fact) => `Ada Marr|${fact}`),
      { born: '1871', died: '1950' },
    ),
  );
  const steps = await db.run(`MATCH (p)<-[:AT]-(a:Activity) OPTIONAL MATCH (a)-[t:TRANSITION]->()
    RETURN [p.name, t.order, t.gapYears, a.endYear, a.timeInferred] AS step ORDER BY a.sequence`);
  expect(steps.map(({ step }) => step)).toEqual([
    ['Leeds', 'certain', 34, 1871, false],
    ['Paris', 'assumed', 0, 1905, false],
    ['London', 'certain', 25, 1905, false],
    ['Oslo', 'assumed', 20, 1950, true],
    ['Lisbon', 'assumed', 0, 1950, false],
    ['Porto', null, null, 1950, false],
    ['Rome', null, null, null, false],
  ]);
  expect(await count('({name: "Paris"})<-[:AT]-()-[:TRANSITION {km: 344}]->()')).toBe(1);
});

test('a stay keeps its range, and a death is not stretched over the life', async () => {
  const facts = ['1900/1940|Rome|settlement', '1900|Rome|settlement', '../1951|Porto|death'];
  await db.store(
    documentOf(
      'Ada Marr',
      facts.map((fact) => `Ada Marr|${fact}`),
      { born: '1871', died: '1950' },
    ),
  );
  const rows = await db.run('MATCH (a:Activity) RETURN [a.startYear, a.endYear] AS years ORDER BY a.sequence');
  expect(rows).toEqual([{ years: [1900, 1940] }, { years: [1950, 1951] }]);
});

test('adding two documents and deleting one equals adding the other', async () => {
  await db.store(tom);
  const alone = await db.snapshot();
  await db.store(ada);
  await deleteDocuments(db.graph, [ada.id]);
  expect(await db.snapshot()).toEqual(alone);
});

test('a document that was deleted in Cypher can be stored again', async () => {
  await db.store(ada, tom);
  const whole = await db.snapshot();
  await db.run('MATCH (d:Document {id: "Ada Marr"}) DETACH DELETE d');
  await db.store(ada);
  expect(await db.snapshot()).toEqual(whole);
});

test('values have native types, places form a tree, and text stays text', async () => {
  const name = `Gaius "'}) DETACH DELETE n //`;
  await db.store(documentOf(name, [`${name}|-0043-03-15|Theatre of Pompey, Rome|death`]));
  const rows =
    await db.run(`MATCH (who)-[:DID]->(a)-[:DURING]->(t), (a)-[:AT]->(site), path = (:Place {kind: 'country'})-[:CONTAINS*]->(site)
    RETURN who.name AS name, t.name AS time, [value IN [t.earliest, a.point, a.startYear, a.confidence] | split(valueType(value), ' ')[0]] AS types,
      [place IN nodes(path) | place.name] AS places`);
  expect(rows).toEqual([
    {
      name,
      time: '15 March 44 BC',
      types: ['DATE', 'POINT', 'INTEGER', 'FLOAT'],
      places: ['Italy', 'Lazio', 'Rome', 'Theatre of Pompey'],
    },
  ]);
  expect(await count('(n) WHERE n.id IS NULL OR n.name IS NULL')).toBe(0);
});

test("a user's own properties and links outlive a new version", async () => {
  await db.store(ada);
  await db.run(
    'MATCH (p:Place {name: "Leeds"}), (a:Person {name: "Ada Marr"}) SET a.note = "mine" CREATE (:Note)-[:ON]->(p)',
  );
  await db.store(documentOf('Ada Marr', []));
  expect([
    await count('(:Note)-[:ON]->(:Place)'),
    await count('(:Person {note: "mine"})'),
    await count('(:Place {name: "Moscow"})'),
  ]).toEqual([1, 1, 0]);
});
