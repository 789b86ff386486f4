import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderOf, jsonLines, launch, lifepaths, urlOf } from '../support/cli';
import { useGraph } from '../support/graph';

const db = useGraph();
beforeEach(() => db.clear());

const ada = { title: 'Ada Marr', text: 'Ada Marr was born in Leeds in 1871. She died in Porto in 1950.' };
const ingest = (records) => lifepaths(['ingest'], { input: jsonLines(records) });
const places = async () =>
  (await db.run('MATCH (:Activity)-[:AT]->(p) RETURN p.name AS name ORDER BY name')).map(({ name }) => name);

test('a bad document is reported by file and line, the rest are stored, and the status is not 0', async () => {
  const content = `${jsonLines([ada, ada, { ...ada, text: 'Another text.' }])}{broken\n${jsonLines([{ text: 'Tom Holt died in Oslo in 1930.' }])}`;
  const file = path.join(folderOf({ 'lives.jsonl': content }), 'lives.jsonl');
  const { status, stdout, stderr } = await lifepaths(['ingest', file]);
  expect(stderr.trim().split('\n')).toEqual([
    `${file}:3: "Ada Marr" already names a different text, at ${file}:1. Give each document its own id`,
    expect.stringContaining(`${file}:4: is not valid JSON`),
    'read 5, stored 2, skipped 1, failed 2',
  ]);
  expect([status, stdout, await places()]).toEqual([1, '', ['Leeds', 'Oslo', 'Porto']]);
});

test('unchanged text writes nothing, and an edit replaces the earlier version', async () => {
  await ingest([ada]);
  await db.run('MATCH (d:Document) SET d.text = "a mark that a write would remove"');
  const before = await db.snapshot();
  expect(await ingest([ada])).toMatchObject({ status: 0, stderr: 'read 1, stored 0, skipped 1, failed 0\n' });
  expect(await db.snapshot()).toEqual(before);
  await ingest([{ ...ada, text: 'Ada Marr was born in Leeds in 1871.' }]);
  expect(await places()).toEqual(['Leeds']);
});

test('two untitled texts from standard input do not replace each other', async () => {
  for (const input of [ada.text, 'Tom Holt died in Oslo in 1930.']) await lifepaths(['ingest'], { input });
  expect(await places()).toEqual(['Leeds', 'Oslo', 'Porto']);
});

test('a line that leaves a file with no ids leaves the graph, and delete removes a document by id', async () => {
  const lines = [{ text: ada.text }, { text: 'Tom Holt died in Oslo in 1930.' }];
  const file = path.join(folderOf({ 'lives.jsonl': jsonLines(lines) }), 'lives.jsonl');
  await lifepaths(['ingest', file]);
  writeFileSync(file, jsonLines(lines.slice(1)));
  await lifepaths(['ingest', file]);
  expect(await places()).toEqual(['Oslo']);
  expect((await lifepaths(['delete', `${file}:1`, 'unknown'])).stderr).toContain('nothing was deleted');
  const [{ name }] = await db.run('MATCH (document:Document) RETURN document.name AS name');
  expect((await lifepaths(['delete', name])).stderr).toContain(`That is the title of: ${file}:1`);
  expect([(await lifepaths(['delete', `${file}:1`])).status, await places()]).toEqual([0, []]);
});

test('serve answers until it is told to stop', async () => {
  const { child, output, finished } = launch(['serve', '--port', '0']);
  const health = await fetch(new URL('/health', await urlOf({ child, output, finished }))).finally(() => child.kill());
  expect([health.status, (await finished).status]).toEqual([200, 0]);
});

test('cypher prints plain JSON, takes parameters, and reports a mistake without a stack', async () => {
  const query = 'RETURN 1 AS n, date("1905-03-14") AS day, point({latitude: 1.5, longitude: 2}) AS at, $name AS name';
  expect((await lifepaths(['cypher', query, '--params', '{"name":"\'"}'])).lines).toEqual([
    { n: 1, day: '1905-03-14', at: { latitude: 1.5, longitude: 2 }, name: "'" },
  ]);
  const { status, stderr } = await lifepaths(['cypher', 'RETRUN 1']);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^lifepaths: Invalid input 'RETRUN'(?![^]*node_modules)/),
  ]);
});

test("start ingests the examples, prints a life path, and answers the graph page's queries", async () => {
  const { child, output, finished } = launch(['start', '--port', '0']);
  try {
    await urlOf({ child, output, finished });
    expect(output.stderr).toContain('read 27, stored 27, skipped 0, failed 0');
    expect(output.stdout).toMatch(/The life path of Albert Einstein[^]*14 March 1879 +birth +Ulm, DE/);

    const curies = await db.run(`MATCH (p:Person {name: 'Pierre Curie'})
      RETURN EXISTS { (p)<-[:ABOUT]-() } AND EXISTS { (p)-[:TOOK_PART]->()-[:STATED_IN]->(:Document {id: 'Marie Curie'}) } AS isOne`);
    expect(curies).toEqual([{ isOne: true }]);

    const pages = ['graph', 'travelogues'].map((name) => readFileSync(`docs/${name}.md`, 'utf8'));
    const examples = [...pages.join('').matchAll(/```cypher\n([^]*?)```/g)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, query] of examples) expect([query, await db.run(query)]).not.toEqual([query, []]);
  } finally {
    child.kill('SIGINT');
  }
  expect((await finished).status).toBe(0);
});
