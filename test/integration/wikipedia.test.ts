import { once } from 'node:events';
import { createServer } from 'node:http';
import { jsonLines, lifepaths } from '../support/cli';
import { useGraph } from '../support/graph';
import { dumpOf, fileOf } from '../support/sources';

const db = useGraph();
beforeEach(() => db.clear());

const life = (text) => `${text}\n[[Category:1871 births]]`;
const ADA = life("'''Ada Marr''' was a painter. In 1897 she married [[Tommy Holt]] in [[Moscow]].");
const TOM = life("'''Thomas Holt''' was a poet. Holt died in [[Oslo]] in 1930.");
const ingest = (...values) => lifepaths(['ingest', '--workers', '1', ...values]);
const names = async (label) =>
  (await db.run(`MATCH (n:${label}) RETURN n.name AS name ORDER BY name`)).map(({ name }) => name);
const lastLine = ({ stderr }) => stderr.trim().split('\n').at(-1);

test('a full name, a surname and a link through a redirect are one person, and a page keeps its address', async () => {
  const pages = [
    ['Ada Marr', ADA, 12],
    ['Leeds', 'A city.'],
    ['Thomas Holt', TOM],
    ['Tommy Holt', '#REDIRECT [[Thomas Holt]]'],
  ];
  const file = fileOf('a.xml', dumpOf(pages));
  expect(await ingest(file)).toMatchObject({ status: 0, stderr: 'read 4, stored 2, skipped 2, failed 0\n' });
  expect(await names('Person')).toEqual(['Ada Marr', 'Thomas Holt']);
  expect(await db.run("MATCH (d:Document {name: 'Ada Marr'}) RETURN d.url AS url, d.revision AS revision")).toEqual([
    { url: 'https://en.wikipedia.org/wiki/Ada_Marr', revision: '12' },
  ]);
  expect(lastLine(await ingest(file))).toBe('read 4, stored 0, skipped 4, failed 0');
});

test('a cut dump is an error, its whole pages are stored, and every page is counted', async () => {
  const dump = dumpOf([
    ['Ada Marr', ADA],
    ['Leeds', 'A city.'],
    ['Thomas Holt', TOM],
  ]);
  const run = await ingest(fileOf('a.xml', dump.slice(0, -60)));
  expect(run.stderr).toContain('a.xml: the dump is cut off after page 2, "Leeds"');
  expect([run.status, lastLine(run), await names('Document')]).toEqual([
    1,
    'read 3, stored 1, skipped 1, failed 1',
    ['Ada Marr'],
  ]);
});

test.each([[[1, 2]], [[2, 1]]])('of the revisions %j of one page, the newer is kept', async (revisions) => {
  const text = (revision) => (revision === 2 ? TOM : TOM.replace('Oslo', 'Bergen'));
  const run = await ingest(
    fileOf('a.xml', dumpOf(revisions.map((revision) => ['Thomas Holt', text(revision), revision]))),
  );
  expect([run.status, await names('Place')]).toEqual([0, expect.not.arrayContaining(['Bergen'])]);
  expect(await db.run('MATCH (d:Document) RETURN d.revision AS revision')).toEqual([{ revision: '2' }]);
});

test('a date before Christ is shown as such and sorts first, and runs that share a city lose nothing', async () => {
  const run = (year) => {
    const lives = Array.from({ length: 20 }, (_, n) => ({
      id: `${year} ${n}`,
      title: 'Tom Marr',
      text: `He died in Rome on 15 March ${year}.`,
    }));
    return lifepaths(['ingest', '--workers', '1'], { input: jsonLines(lives) });
  };
  expect((await Promise.all(['AD 14', '44 BC'].map(run))).map(({ status }) => status)).toEqual([0, 0]);
  const rows = await db.run(`MATCH (p:Person)-[:DID]->(a)-[:DURING]->(t), (a)-[:AT]->(:Place {name: 'Rome'})
    WITH t, count(DISTINCT p) AS people ORDER BY t.earliest RETURN t.name AS name, people`);
  expect(rows).toEqual([
    { name: '15 March 44 BC', people: 20 },
    { name: expect.stringMatching(/^15 March (AD )?14$/), people: 20 },
  ]);
});

describe('the API', () => {
  const PAGES = { 'Ada Marr': ADA, 'Thomas Holt': TOM, Leeds: 'A city.' };
  const REDIRECTS = { 'Tommy Holt': 'Thomas Holt', 'A. Marr': 'Ada Marr' };
  const strangers = Array.from({ length: 60 }, (_, n) => `Town ${n}`);
  let requests;
  let refusals;
  let server;

  function answer({ list, cmcontinue, titles, prop, rvcontinue }) {
    if (list && !cmcontinue)
      return {
        continue: { cmcontinue: 'next' },
        query: { categorymembers: ['Leeds', ...strangers].map((title) => ({ title })) },
      };
    if (list) return { query: { categorymembers: [{ title: 'Thomas Holt' }] } };
    const redirects = titles.split('|').flatMap((from) => (REDIRECTS[from] ? { from, to: REDIRECTS[from] } : []));
    const pages = titles.split('|').map((asked) => {
      const title = REDIRECTS[asked] ?? asked;
      const content = PAGES[title] ?? (strangers.includes(title) && 'A town.');
      if (!content) return { title, missing: true };
      // As the real one does when an answer grows large, it holds the texts back for a second part.
      return rvcontinue
        ? { title, revisions: [{ revid: 5, slots: { main: { content } } }] }
        : { title, pageprops: { wikibase_item: `Q${title.length}` } };
    });
    return { query: { redirects, pages }, ...(prop && !rvcontinue && { continue: { rvcontinue: '1' } }) };
  }

  beforeEach(async () => {
    [requests, refusals] = [[], []];
    server = createServer((request, response) => {
      const parameters = Object.fromEntries(new URL(request.url, 'http://localhost').searchParams);
      requests.push({ ...parameters, agent: request.headers['user-agent'] });
      const [status, wait, body] = refusals.shift() ?? [200, '0', answer(parameters)];
      response.writeHead(status, { 'retry-after': wait }).end(JSON.stringify(body));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterEach(() => server.close());
  const api = () => ['--wikipedia-api', `http://127.0.0.1:${server.address().port}/w/api.php`];
  const fetchPages = (...titles) =>
    ingest(...api(), '--contact', 'me@example.org', ...titles.flatMap((title) => ['--wikipedia', title]));

  test('pages and categories are fetched politely, and a missing page is named', async () => {
    refusals = [
      [429, '0', {}],
      [200, '0', { error: { code: 'maxlag', info: 'Waiting' } }],
    ];
    const run = await fetchPages('A._Marr', 'Nobody', 'Category:Poets');
    expect(run.stderr).toContain('has no page "Nobody"');
    expect([lastLine(run), await names('Person')]).toEqual([
      'read 64, stored 2, skipped 61, failed 1',
      ['Ada Marr', 'Thomas Holt'],
    ]);
    expect(await db.run("MATCH (p:Person {name: 'Ada Marr'}) RETURN p.wikidataId AS id")).toEqual([{ id: 'Q8' }]);
    for (const { agent, maxlag, titles = '' } of requests) {
      expect([agent, maxlag, titles.split('|').length <= 50]).toEqual([
        expect.stringMatching(/^lifepaths\/\S+ \(me@example.org\)$/),
        '5',
        true,
      ]);
    }
  });

  test('a long Retry-After ends the run, and without a contact nothing is sent', async () => {
    refusals = [[503, '86400', {}]];
    expect(await fetchPages('Ada Marr')).toMatchObject({ status: 1, stderr: expect.stringContaining('is busy') });
    const run = await lifepaths(['extract', ...api(), '--wikipedia', 'Ada Marr'], { env: { LIFEPATHS_CONTACT: '' } });
    expect([run.status, run.stderr, requests.length]).toEqual([1, expect.stringContaining('--contact'), 1]);
  });
});
