import { chmodSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { cypher } from '../../src/graph/cypherFiles';
import { folderOf, lifepaths } from '../support/cli';
import { mockService } from '../support/wikidata';

let home;
// Fetching the extras can take minutes.
const run = (values, env = {}) => lifepaths(values, { env: { LIFEPATHS_HOME: home, ...env }, timeout: 290_000 });
beforeAll(() => (home = folderOf()));
afterAll(() => run(['db', 'stop']));

test.each([
  ['echo "[ERROR] no route"; exit 1', /could not fetch neo4j-browser.*no route/],
  ['echo forged > lib/neo4j-browser-5.24.0.jar', /wrong checksum/],
])('an extra is not installed when Maven does this: %s', async (script, message) => {
  const tools = folderOf({ mvn: `#!/bin/sh\n${script}` });
  chmodSync(path.join(tools, 'mvn'), 0o755);
  const result = await run(['db', 'enable', 'browser'], { PATH: tools, LIFEPATHS_CACHE: tools });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect([readdirSync(tools), readdirSync(path.join(home, 'neo4j'))]).toEqual([['mvn'], []]);
});

describe('with both extras', () => {
  let status;
  beforeAll(async () => ([status] = (await run(['db', 'enable', 'browser', 'apoc'])).lines), 300_000);

  test('Neo4j Browser is served on loopback, may reach only the database, and brings no HTTP API', async () => {
    const page = await fetch(status.browser);
    expect(status.browser).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/browser\/$/);
    expect(await page.text()).toContain('<title>Neo4j Browser</title>');
    expect(page.headers.get('content-security-policy')).toContain(
      `connect-src 'self' ${status.uri.replace('bolt', 'ws')} ${status.uri.replace('bolt', 'http')};`,
    );
    expect((await fetch(new URL('/db/neo4j/tx', status.browser), { method: 'POST' })).status).toBe(404);
  });

  test('APOC offers only its JSON loaders, which read no file', async () => {
    const { lines } = await run(['cypher', "SHOW PROCEDURES YIELD name WHERE name STARTS WITH 'apoc' RETURN name"]);
    expect(lines).toEqual([{ name: 'apoc.load.json' }, { name: 'apoc.load.jsonParams' }]);
    const file = path.join(folderOf({ 'note.json': '{"a": 1}' }), 'note.json');
    expect((await run(['cypher', `CALL apoc.load.json('file://${file}')`])).stderr).toContain('files not enabled');
  });

  test('the SPARQL recipe joins an endpoint with the life path', async () => {
    const bindings = [
      { awardLabel: { value: 'A medal' }, year: { value: '1903' } },
      { awardLabel: { value: 'A cup' } },
    ];
    const service = await mockService(() => ({ results: { bindings } }));
    await run([
      'cypher',
      `CREATE (:Person {name: 'Ada Marr', wikidataId: 'Q20'})-[:DID]->(:Activity {startYear: 1900, endYear: 1905})
              -[:AT]->(:Place {name: 'Lyon'})`,
    ]);
    const parameters = JSON.stringify({ name: 'Ada Marr', endpoint: service.url, contact: 'me@example.org' });
    const { lines } = await run(['cypher', cypher('recipes/sparql-awards'), '--params', parameters]).finally(
      service.close,
    );
    expect(lines).toEqual([
      { award: 'A medal', year: 1903, places: ['Lyon'] },
      { award: 'A cup', year: null, places: [] },
    ]);
    expect(service.requests).toMatchObject([
      {
        query: { query: expect.stringContaining('{ wd:Q20 p:P166 ?statement') },
        headers: { 'user-agent': expect.stringContaining('me@example.org') },
      },
    ]);
  });

  test('they can be removed', async () => {
    await run(['db', 'stop']);
    expect((await run(['db', 'disable', 'browser', 'apoc'])).status).toBe(0);
    expect(readdirSync(path.join(home, 'neo4j/extras'))).toEqual([]);
  });
});
