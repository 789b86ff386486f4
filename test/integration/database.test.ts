import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { create as createTar } from 'tar';
import { folderOf, lifepaths } from '../support/cli';
import { useGraph } from '../support/graph';

describe('the managed database', () => {
  let env;
  const run = (...values) => lifepaths(values, { env });
  const notes = async () => (await run('cypher', 'MATCH (n:Note) RETURN count(n) AS n')).lines[0].n;
  beforeAll(() => (env = { LIFEPATHS_HOME: path.join(folderOf(), 'a home') }));
  afterAll(() => run('db', 'stop'));

  test('is shared by two commands that start at once, and is private', async () => {
    expect((await run('db', 'status')).lines).toMatchObject([{ running: false }]);
    const results = await Promise.all([1, 2].map(() => run('cypher', 'CREATE (:Note)')));
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    expect(results.filter(({ stderr }) => stderr.includes('Starting Neo4j'))).toHaveLength(1);

    const [{ uri, passwordFile }] = (await run('db', 'status')).lines;
    expect(statSync(passwordFile).mode & 0o777).toBe(0o600);
    const { lines } = await run('cypher', 'SHOW SETTINGS YIELD name, value');
    expect(Object.fromEntries(lines.map(({ name, value }) => [name, value]))).toMatchObject({
      'server.bolt.listen_address': /127\.0\.0\.1:\d+$/.exec(uri)[0],
      'server.http.enabled': 'false',
      'dbms.usage_report.enabled': 'false',
    });
    const stranger = await lifepaths(['cypher', 'RETURN 1'], { env: { NEO4J_URI: uri, NEO4J_PASSWORD: 'neo4j' } });
    expect([stranger.status, stranger.stderr]).toEqual([
      1,
      expect.stringContaining('Check NEO4J_USERNAME and NEO4J_PASSWORD'),
    ]);
  });

  test('keeps its data when it is killed', async () => {
    const [{ pid }] = (await run('db', 'status')).lines;
    process.kill(pid, 'SIGKILL');
    expect(await notes()).toBe(2);
  });

  test('takes another port when its own is taken while it starts', async () => {
    const [{ pid, uri }] = (await run('db', 'status')).lines;
    const launched = () => JSON.parse(readFileSync(path.join(env.LIFEPATHS_HOME, 'neo4j/server.json'), 'utf8'));
    process.kill(pid, 'SIGKILL');
    let hasEnded = false;
    const counted = notes().finally(() => (hasEnded = true));
    while (launched().pid === pid && !hasEnded) await sleep(20);
    const other = createServer();
    await once(other.listen(launched().port, '127.0.0.1'), 'listening');
    expect(await counted.finally(() => other.close())).toBe(2);
    expect((await run('db', 'status')).lines[0].uri).not.toBe(uri);
  });

  test('dumps and loads, and loses nothing to a bad dump or a forgotten flag', async () => {
    const folder = folderOf({ 'bad.dump': 'not a dump' });
    const dump = path.join(folder, 'graph.dump');
    expect((await run('db', 'dump', dump)).status).toBe(0);
    expect((await run('db', 'dump', dump)).stderr).toContain('exists already');
    await run('cypher', 'CREATE (:Note)');
    expect((await run('db', 'load', dump)).stderr).toContain('--replace');
    expect((await run('db', 'load', path.join(folder, 'bad.dump'), '--replace')).status).toBe(1);
    expect(await notes()).toBe(3);
    await run('db', 'stop');
    expect((await run('db', 'load', dump, '--replace')).status).toBe(0);
    expect(await notes()).toBe(2);
  });
});

describe('another Neo4j, named by NEO4J_URI', () => {
  const db = useGraph();
  let env;
  const ingest = () => lifepaths(['ingest'], { env, input: 'Ada Marr died in Porto in 1950.' });
  beforeAll(async () => {
    const [{ uri, passwordFile }] = (await lifepaths(['db', 'status'])).lines;
    env = { NEO4J_URI: uri, NEO4J_PASSWORD: readFileSync(passwordFile, 'utf8').trim(), LIFEPATHS_HOME: folderOf() };
  });
  beforeEach(() => db.run('MATCH (n) DETACH DELETE n'));
  afterEach(() => db.run('MATCH (n) DETACH DELETE n'));

  test('is used beside other data, which stays as it was', async () => {
    await db.run('CREATE (:Film {id: 1})-[:AT]->(:Cinema {id: 2})');
    const before = await db.snapshot();
    expect((await ingest()).status).toBe(0);
    expect(await db.snapshot()).toEqual(expect.arrayContaining([...before, expect.stringContaining('Porto')]));
    expect(readdirSync(env.LIFEPATHS_HOME)).toEqual([]);
  });

  test.each([
    ['CREATE (:Person {name: "Theirs"})', /already has :Person nodes/],
    ['CREATE (:Table {name: "Theirs"})', /already has :Table nodes/],
    ['CREATE (:Lifepaths {id: "format", version: 99})', /format 99.*Upgrade lifepaths/],
  ])('is refused and left untouched after %s', async (query, message) => {
    await db.run(query);
    const before = await db.snapshot();
    expect(await ingest()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    expect(await db.snapshot()).toEqual(before);
  });
});

test.each([
  [undefined, /no Java was found/],
  ['openjdk version "1.8.0_392"', /is version 8/],
  ['openjdk version "25" 2025-09-16', /is version 25/],
])('Java that says %s gets a message that names what to install', async (version, cause) => {
  const folder = folderOf(version && { java: `#!/bin/sh\necho '${version}' >&2` });
  if (version) chmodSync(path.join(folder, 'java'), 0o755);
  const { status, stderr } = await lifepaths(['db', 'start'], {
    env: { PATH: folder, JAVA_HOME: '', LIFEPATHS_HOME: folder },
  });
  expect([status, stderr, stderr]).toEqual([
    1,
    expect.stringMatching(cause),
    expect.stringMatching(/needs Java 17 or 21.*Install it/),
  ]);
});

test('without Maven, the archive is fetched once, and only if its checksum is right', async () => {
  const source = folderOf({ 'neo4j-community/lib/neo4j.jar': 'jar', 'neo4j-community/bin/neo4j': 'script' });
  const bytes = await createTar({ cwd: source, gzip: true }, ['neo4j-community']).concat();
  let downloads = 0;
  const server = createServer((_, response) => response.end(bytes, () => downloads++));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/neo4j.tar.gz`;
  const cache = folderOf();
  // In a process of its own, so that its path can lack Maven.
  const fetchJars = (sha256) => {
    const script = `require('./dist/graph/managed/distribution').neo4jJars(process.argv[1], () => {}, JSON.parse(process.argv[2])).then(console.log)`;
    return promisify(execFile)(process.execPath, ['-e', script, cache, JSON.stringify({ url, sha256 })], {
      env: { PATH: cache },
    });
  };
  try {
    await expect(fetchJars('0'.repeat(64))).rejects.toThrow('wrong checksum');
    expect(readdirSync(cache)).toEqual([]);
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    await fetchJars(sha256);
    const { stdout } = await fetchJars(sha256);
    expect([readdirSync(stdout.trim()), downloads]).toEqual([['neo4j.jar'], 2]);
  } finally {
    server.close();
  }
});
