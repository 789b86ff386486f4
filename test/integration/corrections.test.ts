import { readFileSync } from 'node:fs';
import { localId, subjectId, titleId } from '../../src/domain/identity';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { documentOf, travelogueOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const service = useService(db, { token: 'a-token-for-the-tests' });
const { count } = db;

const FACTS = [
  'Ada Marr|1871|Leeds|birth',
  'Ada Marr|1890|Perth, Australia|education',
  'Ada Marr|1892|Old Mill, Perth, Australia|career',
  'Ada Marr+Tom Holt|1897|Moscow|neutral',
  'Finch|1899|Paris|meet',
];
const adaWith = (facts) => documentOf('Ada Marr', facts, { born: '1871' });
const tom = documentOf(
  'Tom Holt',
  ['Tom Holt+Ada Marr|1897-06|Moscow|neutral', 'Tom Holt|1900|Perth, Australia|career'],
  { wikipediaTitle: 'Tom Holt' },
);
const eva = documentOf('Eva Finch', ['Eva Finch|1880|York|birth']);
const [ADA, TOM, EVA, FINCH] = [
  subjectId('Ada Marr'),
  titleId('Tom Holt'),
  subjectId('Eva Finch'),
  localId('Ada Marr', 'Finch'),
];
const trip = travelogueOf('trip', 'Bo Lind', '2010', ['Perth, Australia', 'Oslo']);

let before;
beforeEach(async () => {
  await db.clear();
  await db.store(adaWith(FACTS), tom, eva, trip);
  before = await db.snapshot();
});

const idOf = async (pattern) => (await db.run(`MATCH (n${pattern}) RETURN n.id AS id`))[0].id;
const correct = async (call) =>
  (await service.data(`mutation { made: ${call} { id summary active factId person { id name } } }`)).made;
const undo = ({ id }) => correct(`undoCorrection(id: "${id}")`);
const lifeOf = async (id) =>
  (
    await service.data(`{ trajectory(personId: "${id}") { nodes { id name confidence
    evidence { sentence { text start end } time { text } place { text } people { text } document { text kind } correction { kind note } } } } }`)
  ).trajectory.nodes;
const namesIn = async (id) => (await lifeOf(id)).map(({ name }) => name);

/** A later version: a line more at the top, and another model's reading. */
function reread(facts, change = (extraction) => extraction) {
  const document = adaWith(['Ada Marr|1880|York|movement', ...facts]);
  change(document.extraction);
  return db.store({ ...document, modelVersion: 'later' });
}

test('a rejected fact leaves the graph with all its tellings, until it is undone', async () => {
  const made = await correct(`rejectFact(id: "${await idOf(':Interaction')}", note: "They never met")`);
  expect([
    await count('(:Interaction)'),
    await count('()-[:INTERACTED]->()'),
    await count('(:Place {name: "Moscow"})'),
  ]).toEqual([0, 0, 0]);
  await deleteDocuments(db.graph, ['Ada Marr', 'Tom Holt']);
  expect((await service.data('{ corrections { nodes { active note } } }')).corrections.nodes).toEqual([
    { active: false, note: 'They never met' },
  ]);
  await db.store(tom, adaWith(FACTS));
  expect(await count('(:Interaction)')).toBe(0);
  await undo(made);
  expect(await db.snapshot()).toEqual(before);
});

test('a rejection survives shifted offsets and a model that reads the same words differently, and spares their neighbours', async () => {
  await correct(`rejectFact(id: "${await idOf(':Activity {type: "education"}')}")`);
  await reread([...FACTS, 'Ada Marr|1891|Perth, Australia|education'], ({ events }) => (events[2].activity = 'career'));
  expect(await namesIn(ADA)).toEqual([
    'Ada Marr: birth, Leeds, 1871',
    'Ada Marr: movement, York, 1880',
    'Ada Marr: education, Perth, 1891',
    'Ada Marr: career, Old Mill, 1892',
  ]);
});

test('an edited fact keeps its node and the words as written, and lasts as long as its sentence', async () => {
  const node = 'MATCH (a:Activity {id: $id}) RETURN elementId(a) AS node';
  const id = await idOf(':Activity {type: "education"}');
  const former = await db.run(node, { id });
  const made = await correct(
    `editFact(id: "${id}", changes: {time: "1893/1895", type: SETTLEMENT, place: {name: "Oslo"}}, note: "Her diary")`,
  );
  expect(await db.run(node, { id: made.factId })).toEqual(former);
  const expectEdited = async () => {
    const { confidence, evidence } = (await lifeOf(ADA)).find(
      ({ name }) => name === 'Ada Marr: settlement, Oslo, 1893 to 1895',
    );
    const [{ sentence, document, ...told }] = evidence;
    expect([confidence, document.text.slice(sentence.start, sentence.end)]).toEqual([1, FACTS[1]]);
    expect(told).toMatchObject({
      time: { text: '1890' },
      place: { text: 'Perth' },
      correction: { kind: 'EDIT_FACT', note: 'Her diary' },
    });
  };
  await expectEdited();
  await reread(FACTS);
  await expectEdited();
  await reread(FACTS, ({ events }) => events.splice(2, 1));
  await expectEdited();
  await reread(FACTS.toSpliced(1, 1));
  expect(await count('(:Activity {corrected: true})')).toBe(0);
  await db.store(adaWith(FACTS));
  await undo(made);
  expect(await db.snapshot()).toEqual(before);
});

test('a fact can go to another person, and edits of it can be undone in any order', async () => {
  const first = await correct(
    `editFact(id: "${await idOf(':Interaction')}", changes: {people: [{id: "${EVA}"}, {id: "${ADA}"}]})`,
  );
  const second = await correct(`editFact(id: "${first.factId}", changes: {stance: ADVERSARIAL, time: null})`);
  const between = (name) =>
    count(`({name: "Ada Marr"})-[e:INTERACTED {stance: "adversarial"}]-({name: "${name}"}) WHERE e.startYear IS NULL`);
  expect([await between('Eva Finch'), await count('(:Interaction)')]).toEqual([1, 1]);
  await undo(first);
  expect(await between('Tom Holt')).toBe(1);
  await undo(second);
  expect(await db.snapshot()).toEqual(before);
});

test('an added fact gives its quote or its citation as evidence, and claims no words that are not there', async () => {
  const add = (evidence, type) =>
    correct(
      `addFact(fact: {people: [{id: "${EVA}"}], type: ${type}, time: 1899, place: {name: "Paris"}, ${evidence}})`,
    );
  const made = [
    await add('documentId: "Ada Marr", quote: "Finch|1899|Paris"', 'EXHIBITION'),
    await add('source: "Parish register, folio 12"', 'MARRIAGE'),
  ];
  const evidenceOf = async (type) => (await lifeOf(EVA)).find(({ name }) => name.includes(type)).evidence[0];
  expect(await evidenceOf('marriage')).toMatchObject({
    sentence: { text: 'Parish register, folio 12' },
    time: null,
    place: { text: '' },
    document: { kind: 'CORRECTION' },
  });
  await reread(FACTS);
  const { sentence, document, ...told } = await evidenceOf('exhibition');
  expect(document.text.slice(sentence.start, sentence.end)).toBe('Finch|1899|Paris');
  expect(told).toMatchObject({
    time: { text: '1899' },
    place: { text: 'Paris' },
    people: [{ text: '' }],
    correction: { kind: 'ADD_FACT' },
  });
  await reread([]);
  expect((await evidenceOf('exhibition')).sentence.text).toBe('');
  await db.store(adaWith(FACTS));
  for (const correction of made) await undo(correction);
  expect(await db.snapshot()).toEqual(before);
});

test('merged people answer to both ids, also when a new model reads a fuller name', async () => {
  const made = await correct(`mergePeople(keepId: "${FINCH}", mergeId: "${EVA}")`);
  expect(made).toMatchObject({ active: true, person: { id: EVA, name: 'Eva Finch' } });
  await reread(FACTS, ({ events }) => (events.at(-1).person.name = 'Mrs Finch'));
  expect(await namesIn(FINCH)).toEqual(['Eva Finch: birth, York, 1880', 'Eva Finch: meet, Paris, 1899']);
  await db.store(adaWith(FACTS));
  await undo(made);
  expect(await db.snapshot()).toEqual(before);
});

test('a split sets apart the person of some documents, and a later merge or split overrules it', async () => {
  const split = () => correct(`splitPerson(id: "${TOM}", documentIds: ["Ada Marr"])`);
  const made = [await split()];
  await reread(FACTS, ({ interactions }) => (interactions[0].people[1].link = 'Tom Holt'));
  const toms = async () => [await count('(:Person {name: "Tom Holt"})'), await count('(:Interaction)')];
  expect(await toms()).toEqual([2, 2]);
  made.push(await correct(`mergePeople(keepId: "${TOM}", mergeId: "${made[0].person.id}")`));
  expect(await toms()).toEqual([1, 1]);
  made.push(await split());
  expect(await toms()).toEqual([2, 2]);
  await db.store(adaWith(FACTS));
  for (const correction of made) await undo(correction);
  expect(await db.snapshot()).toEqual(before);
});

test('a fixed place takes its facts, sites and visits along, in one document or in all', async () => {
  const perth = await idOf(':Place {name: "Perth", kind: "town"}');
  const inScotland = () =>
    count('(:Place {name: "Scotland"})-[:CONTAINS*]->()<-[:AT]-(told) WHERE told.point.latitude > 56');
  const one = await correct(`fixPlace(id: "${perth}", to: {name: "Perth, Scotland"}, documentId: "Ada Marr")`);
  expect(await inScotland()).toBe(2);
  const all = await correct(
    `fixPlace(id: "${perth}", to: {name: "Old Perth, Scotland", latitude: 56.4, longitude: -3.4})`,
  );
  await db.store(documentOf('Cy Nash', ['Cy Nash|1950|Perth, Australia|death']));
  expect([
    await inScotland(),
    await count('(:Visit)-[:AT]->({name: "Old Perth", resolvedBy: "correction"})'),
    await count('(:Place {country: "AU"})'),
  ]).toEqual([5, 1, 0]);

  const list = async (filter) =>
    (await service.data(`{ corrections(${filter}) { nodes { id } totalCount pageInfo { endCursor } } }`)).corrections;
  const page = await list('first: 1');
  expect([page.totalCount, page.nodes, (await list(`after: "${page.pageInfo.endCursor}"`)).nodes]).toEqual([
    2,
    [{ id: all.id }],
    [{ id: one.id }],
  ]);
  const [{ createdAt }] = (await service.data('{ corrections { nodes { createdAt } } }')).corrections.nodes;
  expect(Date.parse(createdAt)).toBeLessThanOrEqual(Date.now());
  expect((await list('documentId: "trip"')).nodes).toEqual([{ id: all.id }]);
  await deleteDocuments(db.graph, ['Cy Nash']);
  for (const correction of [one, all]) await undo(correction);
  expect(await db.snapshot()).toEqual(before);
});

test('a bad request says what is wrong, and changes nothing', async () => {
  const [birth, meeting, leeds] = [
    await idOf(':Activity {type: "birth"}'),
    await idOf(':Interaction'),
    await idOf(':Place {name: "Leeds"}'),
  ];
  const fact = `people: [{id: "${ADA}"}], place: {name: "Oslo"}`;
  const refusals = {
    'rejectFact(id: "activity:0")': /NOT_FOUND No fact/,
    'undoCorrection(id: "x")': /NOT_FOUND No correction/,
    [`rejectFact(id: "${birth}", note: "${'x'.repeat(5001)}")`]: /limit is 5000/,
    [`editFact(id: "${birth}", changes: {})`]: /is empty/,
    [`editFact(id: "${birth}", changes: {stance: NEUTRAL})`]: /has no "stance"/,
    [`editFact(id: "${birth}", changes: {role: BURIAL})`]: /only a death/,
    [`editFact(id: "${meeting}", changes: {people: [{id: "${TOM}"}, {id: "${subjectId('Tom Holt')}"}]})`]:
      /two different people/,
    [`editFact(id: "${meeting}", changes: {people: [{id: "${TOM}"}, {name: "Tom Holt"}]})`]: /two different people/,
    [`addFact(fact: {${fact}, source: "A letter"})`]: /Give a "type"/,
    [`addFact(fact: {${fact}, type: MEET})`]: /needs evidence/,
    [`addFact(fact: {${fact}, stance: NEUTRAL, source: "A letter"})`]: /has two people/,
    [`addFact(fact: {${fact}, type: MEET, documentId: "Ada Marr", quote: "Oslo (.*)"})`]: /does not hold that quote/,
    [`mergePeople(keepId: "${TOM}", mergeId: "${subjectId('Tom Holt')}")`]: /already/,
    [`splitPerson(id: "${TOM}", documentIds: ["Tom Holt"])`]: /is the biography/,
    [`splitPerson(id: "${TOM}", documentIds: ["Eva Finch"])`]: /does not tell of/,
    [`splitPerson(id: "${FINCH}", documentIds: ["Ada Marr"])`]: /No other document/,
    [`fixPlace(id: "${leeds}", to: {name: "Leeds"})`]: /already/,
    [`fixPlace(id: "${leeds}", to: {name: "Farm", latitude: 91, longitude: 0})`]: /from -90 to 90/,
    [`fixPlace(id: "${leeds}", to: {name: "York"}, documentId: "trip")`]: /tells of nothing/,
    'fixPlace(id: "country:GB", to: {name: "York"})': /Nothing is told/,
  };
  for (const [call, message] of Object.entries(refusals)) {
    const [error] = (await service.ask(`mutation { ${call} { id } }`)).errors;
    expect(`${error.extensions.code} ${error.message}`).toMatch(message);
  }
  expect(await db.snapshot()).toEqual(before);
});

test('the examples of the docs run', async () => {
  const [mutation, query] = [...readFileSync('docs/corrections.md', 'utf8').matchAll(/```graphql\n([^]*?)```/g)].map(
    ([, text]) => text,
  );
  await service.data(mutation, { fact: await idOf(':Activity {type: "education"}'), person: ADA });
  const { corrections } = await service.data(query);
  expect(corrections.nodes.map(({ summary }) => summary)).toEqual([
    expect.stringMatching(/^Add Ada Marr: marriage, York, .*1899$/),
    expect.stringMatching(/^Edit Ada Marr: education, Perth, 1890 to Perth, Scotland, .*1893 to 1895$/),
  ]);
});
