import { utimesSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { linkDump } from '../../src/wikidata/linkDump';
import { linkExamples } from '../../src/wikidata/linkExamples';
import { folderOf, lifepaths } from '../support/cli';
import { useGraph } from '../support/graph';
import { dumpOf, entity, mockService, pageOf } from '../support/wikidata';

const db = useGraph();
beforeEach(async () => {
  await db.clear();
  await db.run("MATCH (run:Lifepaths {id: 'wikidata'}) DELETE run");
});

const PORTO = 2735943;
// Some targets come before the claim that names them, and some after.
const ENTITIES = [
  entity('Q10', 'Norte'),
  entity('Q11', 'Porto District', { P131: 'Q10' }),
  entity('Q12', 'Whigs'),
  entity('Q13', 'A film', { title: 'A film', P31: 'Q99' }),
  { type: 'property', id: 'P102', labels: {} },
  entity('Q20', 'Ada Marr', {
    title: 'Ada Marr',
    born: '1870-03-04',
    P31: 'Q5',
    P19: 'Q30',
    P102: ['Q12|1890|1901-05-06', 'Q40|1902||preferred'],
  }),
  entity('Q21', 'Ben Lund', { title: 'Ben Lund', P31: 'Q5', P106: 'Q41' }),
  entity('Q30', 'Porto', { geonames: [6458924, PORTO], point: [41.15, -8.61], P131: 'Q11' }),
  entity('Q40', 'Radicals'),
  entity('Q41', 'painter'),
];
const ada = () => pageOf('Ada Marr', ['Ada Marr|1870|Porto, Portugal|birth']);
const fileOf = (content, name = 'dump.json') => path.join(folderOf({ [name]: content }), name);
const names = async () =>
  (await db.run('MATCH (i:WikidataItem) RETURN i.name AS name ORDER BY i.id')).map((row) => row.name);
const links = () =>
  db.run('MATCH (n)-[:SAME_AS]->(i) RETURN n.name AS name, n.wikidataId AS own, i.id AS id ORDER BY id');
const LINKS = [
  { name: 'Ada Marr', own: 'Q20', id: 'Q20' },
  { name: 'Porto', own: 'Q30', id: 'Q30' },
];
const NEEDED = ['Norte', 'Porto District', 'Whigs', 'Ada Marr', 'Porto', 'Radicals'];

async function link(file, options = {}, advance = () => undefined) {
  const counts = { read: 0, stored: 0, unchanged: 0 };
  await linkDump(db.graph, file, options, { counts, notify: () => undefined, advance });
  return counts;
}

describe('a dump', () => {
  test('joins people by title and places by GeoNames id, with dated and ranked claims', async () => {
    await db.store(ada());
    const { status, stderr } = await lifepaths(['wikidata', 'link', fileOf(gzipSync(dumpOf(ENTITIES)), 'all.json.gz')]);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/read 10, stored 8, unchanged 0\nlinked 1 of 1 people/),
    ]);
    expect(await links()).toEqual(LINKS);
    const claims = await db.run(`
      MATCH (:WikidataItem {id: 'Q20', born: '1870-03-04', bornPrecision: 'day', birthYear: 1870})-[c:CLAIM]->(to)
      RETURN [c.name, to.name, toString(c.start), c.startPrecision, toString(c.end), c.rank] AS claim ORDER BY to.id`);
    expect(claims.map(({ claim }) => claim)).toEqual([
      ['party', 'Whigs', '1890-01-01', 'year', '1901-05-06', 'normal'],
      ['birthplace', 'Porto', null, null, null, 'normal'],
      ['party', 'Radicals', '1902-01-01', 'year', null, 'preferred'],
    ]);
  });

  test('gives one graph before or after ingesting, in any order, and a repeat writes nothing', async () => {
    await link(fileOf(dumpOf(ENTITIES.toReversed())));
    await db.store(ada());
    const before = await db.snapshot();
    await db.clear();
    await db.store(ada());
    const file = fileOf(dumpOf(ENTITIES));
    await link(file);
    expect(await db.snapshot()).toEqual(before);
    expect(await link(file)).toEqual({ read: 10, stored: 0, unchanged: 8 });
    expect(await db.snapshot()).toEqual(before);
  });

  test('can be cut down to what the graph needs', async () => {
    await db.store(ada());
    await link(fileOf(dumpOf(ENTITIES)), { onlyNeeded: true });
    expect([await names(), await links()]).toEqual([NEEDED, LINKS]);
  });

  test('that is newer replaces claims, and parts a person from an item that lost the title', async () => {
    await db.store(ada());
    await link(fileOf(dumpOf([entity('Q20', 'Ada Marr', { title: 'Ada Marr', P31: 'Q5', P106: 'Q77' })])));
    expect(await names()).toEqual(['Ada Marr', 'Q77']);
    await link(fileOf(dumpOf([entity('Q20', 'Ada Marr the elder')])));
    expect([await names(), await links()]).toEqual([['Ada Marr the elder'], []]);
  });

  test('that is cut off says how far it got, and the whole one completes the graph', async () => {
    await link(fileOf(dumpOf(ENTITIES)));
    const whole = await db.snapshot();
    await db.clear();
    const dump = dumpOf(ENTITIES);
    const { status, stderr } = await lifepaths(['wikidata', 'link', fileOf(dump.slice(0, dump.indexOf('Ben Lund')))]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/dump.json: line 8 is cut off.*first 6 entities/)]);
    expect(await names()).toContain('Ada Marr');
    await link(fileOf(dump));
    expect(await db.snapshot()).toEqual(whole);
  });

  test('resumes an interrupted run, unless the file has changed', async () => {
    const file = fileOf(dumpOf(ENTITIES));
    await link(file);
    const whole = await db.snapshot();
    const interrupt = async () => {
      await db.clear();
      let left = 8;
      const advance = () => {
        if (!--left) throw new Error('interrupted');
      };
      await expect(link(file, {}, advance)).rejects.toThrow('interrupted');
    };
    await interrupt();
    expect(await link(file)).toEqual({ read: 10, stored: 6, unchanged: 0 });
    expect(await db.snapshot()).toEqual(whole);
    await interrupt();
    utimesSync(file, 1, 1);
    expect(await link(file)).toEqual({ read: 10, stored: 6, unchanged: 2 });
  });

  test('from a pipe says that earlier targets need another run', async () => {
    const { status, stderr } = await lifepaths(['wikidata', 'link', '-'], { input: dumpOf(ENTITIES) });
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/2 items .* known only by id. A pipe is read only once/),
    ]);
  });

  test.each([
    ['{"title": "Ada", "text": "She was born."}', /line 1 is not a Wikidata entity/],
    ['{"id": "Q1", "claims": {"P1566": 7}}', /line 1 is not a Wikidata item \(claims.P1566/],
    ['name,party', /is not JSON/],
  ])('of %s is refused', (content, message) => expect(link(fileOf(content))).rejects.toThrow(message));
});

describe('the API', () => {
  let entities, service, failsOn;
  const found = (list) => ({ entities: Object.fromEntries(list.map((one, at) => [at, one ?? { missing: '' }])) });
  function answer({ ids, titles, srsearch }) {
    if (failsOn && ids?.includes(failsOn)) return 403;
    if (ids) return found(ids.split('|').map((id) => entities.find((one) => (one.redirects?.from ?? one.id) === id)));
    if (titles)
      return found(titles.split('|').map((title) => entities.find((one) => one.sitelinks?.enwiki?.title === title)));
    return { query: { search: srsearch.includes(`P1566=${PORTO}`) ? [{ title: 'Q30' }] : [] } };
  }
  const run = (...more) =>
    lifepaths(['wikidata', 'link', '--api', service.url, '--contact', 'me@example.org', ...more]);
  beforeEach(async () => {
    [entities, failsOn, service] = [[...ENTITIES], undefined, await mockService(answer)];
    await db.store(ada());
  });
  afterEach(() => service.close());

  test('resumes after a failure, gives what a dump gives, and asks again only when told to', async () => {
    failsOn = 'Q11';
    expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining('status 403') });
    [failsOn, service.requests.length] = [undefined, 0];
    expect((await run()).status).toBe(0);
    expect(JSON.stringify(service.requests.map(({ query }) => query))).not.toMatch(/Ada Marr|Q20|Q30/);
    expect(service.requests[0]).toMatchObject({ headers: { 'user-agent': expect.stringContaining('me@example.org') } });
    expect([await names(), await links()]).toEqual([NEEDED, LINKS]);
    expect((await link(fileOf(dumpOf(ENTITIES)), { onlyNeeded: true })).stored).toBe(0);

    entities[0] = { ...entity('Q50', 'North'), redirects: { from: 'Q10', to: 'Q50' } };
    expect((await run('--refresh')).stderr).toContain('stored 2');
    expect((await names())[0]).toBe('North');
  });

  test('is asked for at most 50 titles at once', async () => {
    await db.store(...Array.from({ length: 60 }, (_, at) => pageOf(`Person ${at}`, [])));
    await run();
    expect(service.requests.flatMap(({ query }) => query.titles?.split('|').length ?? [])).toEqual([50, 11]);
  });
});

test('without a dump or --api, nothing is fetched', async () => {
  expect(await lifepaths(['wikidata', 'link'])).toMatchObject({ status: 1, stderr: expect.stringContaining('--api') });
});

test("the examples' facts join the examples, and give way to Wikidata's", async () => {
  await db.store(pageOf('Marie Curie', []));
  await linkExamples(db.graph);
  expect(await links()).toEqual([{ name: 'Marie Curie', own: 'Q7186', id: 'Q7186' }]);
  await link(fileOf(dumpOf([entity('Q7186', 'From the dump', { title: 'Marie Curie' })])));
  await linkExamples(db.graph);
  expect(await db.run("MATCH (i {id: 'Q7186'}) RETURN i.name AS name, i.example AS example")).toEqual([
    { name: 'From the dump', example: null },
  ]);
});
