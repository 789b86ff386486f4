import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { importTable } from '../../src/ingest/importTable';
import { folderOf, lifepaths } from '../support/cli';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();
beforeEach(db.clear);

const fileOf = (content) => path.join(folderOf({ 'a.csv': content }), 'a.csv');
const column = async (query) => (await db.run(query)).map((row) => Object.values(row)[0]);

async function load(file, options = {}) {
  const counts = { read: 0, done: 0, skipped: 0, failed: 0 };
  const counters = Object.fromEntries(Object.keys(counts).map((name) => [name, () => counts[name]++]));
  await importTable(db.graph, file, { name: file, ...options }, { ...counters, note() {}, progress() {} });
  return counts;
}

const EVENTS = `person,year,location,activity
Ada Marr,1870,Leeds,born
Bob Hale,1890,Oslo,career
Ada Marr,1897,Moscow,marry
`;

test('the command stores good rows, reports the others, and lists and deletes the table', async () => {
  const empty = await db.snapshot();
  const file = fileOf(`,person1,person2,Time,Location
7,Ada Marr,Bob Hale,June 1897,Moscow
8,Ada Marr,Ada Marr,1898,Moscow
9,Bob Hale,Cy Dunn,the next day,Oslo
10,Bob Hale,Cy Dunn,01/02/1924,Rome
`);
  const { status, stderr } = await lifepaths(['import', file]);
  expect(stderr).toContain(`${file}:3: skipped, since both people are Ada Marr`);
  expect(stderr).toContain(`${file}:4: time "the next day" names no usable year`);
  expect(stderr).toContain(`${file}:5: time "01/02/1924" may have its day or its month first`);
  expect(stderr).toContain('read 4, stored 2, skipped 1, failed 1');
  expect(status).toBe(1);
  expect(await column('MATCH (:Person {name: "Bob Hale"})-[:INTERACTED]-(p) RETURN p.name ORDER BY p.name')).toEqual([
    'Ada Marr',
    'Cy Dunn',
  ]);

  expect((await lifepaths(['tables', 'list'])).lines).toEqual([{ name: file, documents: 2, personRecords: 0 }]);
  expect((await lifepaths(['tables', 'delete', path.relative('.', file)])).status).toBe(0);
  expect(await db.snapshot()).toEqual(empty);
});

test('a piped table is read under its name and columns', async () => {
  const options = ['--column', 'person=Wer', '--column', 'time=Wann', '--column', 'place=Ort', '--date-order', 'dmy'];
  const input = 'Wer\tWann\tOrt\nAda Marr\t01.02.1924\tBonn\n';
  expect((await lifepaths(['import', ...options], { input })).stderr).toContain('needs --name');
  expect((await lifepaths(['import', '--name', 'notes', ...options], { input })).status).toBe(0);
  expect(await column('MATCH (a:Activity) RETURN a.name')).toEqual(['Ada Marr: other, Bonn, 1 February 1924']);
});

test.each([undefined, 1])(
  'a changed file replaces its rows, and an unchanged one writes nothing (memory %s)',
  async (heldCharacters) => {
    const changed = EVENTS.replace('Bob Hale,1890,Oslo', 'Cy Dunn,1891,Rome');
    const file = fileOf(changed);
    await load(file);
    const alone = await db.snapshot();
    await db.clear();

    writeFileSync(file, EVENTS);
    await load(file, { heldCharacters });
    writeFileSync(file, changed);
    expect(await load(file, { heldCharacters })).toEqual({ read: 3, done: 1, skipped: 2, failed: 0 });
    expect(await db.snapshot()).toEqual(alone);

    await db.run('MATCH (d:Document) SET d.text = "untouched"');
    expect(await load(file, { heldCharacters })).toEqual({ read: 3, done: 0, skipped: 3, failed: 0 });
    expect(await column('MATCH (d:Document) RETURN DISTINCT d.text')).toEqual(['untouched']);
  },
);

test.each(['person,year,location\n', 'person,year,location\nCy Dunn,1891,Rome\n"Cut,18'])(
  'an emptied or broken file leaves the earlier rows: %j',
  async (content) => {
    const file = fileOf(EVENTS);
    await load(file);
    const before = await db.snapshot();
    writeFileSync(file, content);
    await expect(load(file)).rejects.toMatchObject({ code: 'BAD_INPUT' });
    expect(await db.snapshot()).toEqual(before);
  },
);

test('a name joins the subject of a biography only if the dates fit, and ids keep namesakes apart', async () => {
  await db.store(
    documentOf('Ada Marr', ['Ada Marr|1870|Leeds|birth'], { born: '1870', died: '1950' }),
    documentOf('Bob Hale', ['Bob Hale|1600|York|birth'], { born: '1600', died: '1660' }),
  );
  await load(fileOf(EVENTS));
  await load(
    fileOf('person_id,name,year,place\n1,John Smith,1900,Rome\n2,John Smith,1900,Oslo\n1,J. Smith,1901,Bonn\n'),
  );
  expect(
    await column('MATCH (p:Person)-[:DID]->(a) WITH p, count(a) AS n RETURN p.name + " " + n AS row ORDER BY row'),
  ).toEqual(['Ada Marr 2', 'Bob Hale 1', 'Bob Hale 1', 'John Smith 1', 'John Smith 2']);
});

test('a row keeps its own coordinates, and does not move its town', async () => {
  await load(fileOf('person,year,place,latitude,longitude\nAda Marr,1900,Bonn,50.7,7.15\n'));
  const [row] = await db.run(
    'MATCH (a:Activity)-[:AT]->(p) RETURN a.point.latitude AS fact, p.point.latitude AS town, p.kind AS kind',
  );
  expect(row).toEqual({ fact: 50.7, town: expect.closeTo(50.73, 1), kind: 'town' });
  expect(row.town).not.toBe(50.7);
});

test('a table without stances leaves the stance that a text gave', async () => {
  await db.store(
    documentOf('Ada Marr', ['Ada Marr+Bob Hale|1897|Moscow|adversarial']),
    documentOf('Bob Hale', [], { born: '1860' }),
  );
  await load(fileOf('person1,person2,year,place\nAda Marr,Bob Hale,1897,Moscow\n'));
  expect(await column('MATCH (i:Interaction)-[:STATED_IN]->() RETURN i.stance')).toEqual([
    'adversarial',
    'adversarial',
  ]);
});

test('a table of people gives a record for each value, and is replaced likewise', async () => {
  const header = 'last_name,first_name,full_name,state,Party,start,end,wikipedia_id\n';
  const file = fileOf(`${header}Marr,Zoë,,OH,Whig,1840,1852,Zoë_Marr (judge)\nHale,Bob,Bob T. Hale,,Tory,,,\n`);
  expect(await load(file)).toMatchObject({ read: 2, done: 2 });
  expect(await column('MATCH (r:PersonRecord {value: "Whig"}) RETURN r {.*, id: null}')).toEqual([
    {
      id: null,
      name: 'Zoë Marr',
      searchName: 'zoe marr',
      wikipediaTitle: 'Zoë Marr (judge)',
      attribute: 'party',
      value: 'Whig',
      startYear: 1840,
      endYear: 1852,
      source: file,
    },
  ]);
  writeFileSync(file, `${header}Marr,Zoë,,OH,Radical,1840,1852,\nHale,Bob,Bob T. Hale,,Tory,,,\n`);
  expect(await load(file)).toMatchObject({ done: 1, skipped: 1 });
  expect(await column('MATCH (r:PersonRecord) RETURN r.value ORDER BY r.value')).toEqual(['OH', 'Radical', 'Tory']);
});
