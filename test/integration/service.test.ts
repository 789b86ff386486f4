import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { auditServer } from 'graphql-http';
import { Graph } from '../../src/graph/graph';
import { serve } from '../../src/server/serve';
import { launch, lifepaths, urlOf } from '../support/cli';
import { documentOf, useGraph } from '../support/graph';
import { post, useService } from '../support/service';

const TOKEN = 'a-token-of-enough-length';
const BEARER = { authorization: `Bearer ${TOKEN}` };
const db = useGraph();
const service = useService(db, { token: TOKEN, tiles: 'https://{s}.tiles.test/{z}/{x}/{y}.png' });
beforeEach(() => db.clear());

const READ = '{ totals { people } }';
const EXTRACT = '{ extractText(input: {text: " "}) { text } }';
const CHANGE = 'mutation { deleteDocument(id: "none") }';
const ADA = { title: 'Ada Marr', text: 'Ada Marr was born in Leeds in 1871. She died in Porto in 1950.' };

const codeOf = async (reply) => (await (await reply).json()).errors?.[0].extensions.code ?? 'ok';
const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join(' ');

async function withService(options, work, graph = db.graph) {
  const running = await serve(graph, { port: 0, logLevel: 'silent', ...options });
  try {
    await work(running.url.replace('0.0.0.0', '127.0.0.1'), running);
  } finally {
    await running.close();
  }
}

/** A way to the test's Neo4j that can be cut, or made to hold what it is sent. */
async function relayToDatabase() {
  const target = new URL(db.graph.connection.uri);
  const sockets = [];
  const relay = { isUp: true, gate: undefined, onHeld: () => undefined, graph: undefined, cut, close };
  const server = createServer((client) => {
    if (!relay.isUp) return client.destroy();
    const database = connect(Number(target.port), target.hostname);
    for (const socket of [client, database]) sockets.push(socket.on('error', () => undefined));
    client.on('data', async (bytes) => {
      if (relay.gate) relay.onHeld();
      await relay.gate;
      database.write(bytes);
    });
    database.pipe(client);
  });
  function cut() {
    relay.isUp = false;
    for (const socket of sockets) socket.destroy();
  }
  async function close() {
    cut();
    server.close();
    await relay.graph.close();
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.graph = new Graph({ ...db.graph.connection, uri: `bolt://127.0.0.1:${server.address().port}` });
  return relay;
}

test('every MUST and SHOULD audit of GraphQL over HTTP passes', async () => {
  const audits = (await auditServer({ url: `${service.url}/graphql` })).filter(({ name }) => !name.startsWith('MAY'));
  expect(audits.length).toBeGreaterThan(30);
  expect(audits.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

// An allowed extraction or change gets as far as its bad argument.
test.each([
  [{}, {}, 'ok BAD_INPUT FORBIDDEN'],
  [{}, { authorization: 'Bearer undefined' }, 'ok BAD_INPUT FORBIDDEN'],
  [{ token: TOKEN }, { authorization: 'Bearer wrong' }, 'ok BAD_INPUT UNAUTHENTICATED'],
  [{ token: TOKEN }, BEARER, 'ok BAD_INPUT NOT_FOUND'],
  [{ host: '0.0.0.0', token: TOKEN }, {}, 'UNAUTHENTICATED UNAUTHENTICATED UNAUTHENTICATED'],
  [{ allowHost: ['lives.test'], token: TOKEN }, {}, 'UNAUTHENTICATED UNAUTHENTICATED UNAUTHENTICATED'],
  [{ host: '0.0.0.0', public: true }, {}, 'ok FORBIDDEN FORBIDDEN'],
  [{ host: '0.0.0.0', public: true, token: TOKEN }, BEARER, 'ok BAD_INPUT NOT_FOUND'],
  [{ token: TOKEN }, { ...BEARER, origin: 'http://other.test' }, 'FORBIDDEN FORBIDDEN FORBIDDEN'],
  [{ token: TOKEN }, { ...BEARER, 'content-type': 'text/plain' }, 'BAD_REQUEST BAD_REQUEST BAD_REQUEST'],
])('with %j, %j may read, extract and change: %s', (options, headers, codes) =>
  withService(options, async (url) => {
    const replies = [READ, EXTRACT, CHANGE].map((query) => codeOf(post(url, { query }, headers)));
    expect((await Promise.all(replies)).join(' ')).toBe(codes);
  }),
);

test.each([
  [{ host: '0.0.0.0' }, /LIFEPATHS_TOKEN.*--public/],
  [{ host: '0.0.0.0', token: 'short' }, /16 characters/],
  [{ allowHost: ['lives.test'] }, /--public/],
  [{ host: '' }, /empty/],
  [{ tiles: 'https://tiles.test;script-src */{z}/{x}/{y}' }, /--tiles/],
])('%j is refused', (options, message) => expect(serve(db.graph, { port: 0, ...options })).rejects.toThrow(message));

test('the command line refuses an open address with no token', async () => {
  const { status, stderr } = await lifepaths(['serve', '--host', '0.0.0.0', '--port', '0'], {
    env: { LIFEPATHS_TOKEN: '' },
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^lifepaths: Other machines could read/)]);
});

test('a request under another host name is refused, and no CORS is offered', async () => {
  const status = await new Promise((resolve) =>
    request(`${service.url}/health`, { headers: { host: 'other.test' } }, (reply) =>
      resolve(reply.resume().statusCode),
    ).end(),
  );
  const health = await fetch(`${service.url}/health`, { headers: { origin: 'http://other.test' } });
  expect([status, health.status, health.headers.get('access-control-allow-origin')]).toEqual([403, 200, null]);
});

test('only the tile server joins the content security policy, and the page can learn of it', async () => {
  const policyAt = async (url) => (await fetch(`${url}/people/x`)).headers.get('content-security-policy');
  expect(await policyAt(service.url)).toMatch(
    /script-src 'self';.*img-src 'self' data: blob: https:\/\/\*\.tiles\.test;/,
  );
  await withService({}, async (url) =>
    expect(await policyAt(url)).toMatch(/^default-src 'none';(?!.*(?:http|unsafe|\*))/),
  );
  expect((await service.data('{ service { tiles canChange } }')).service).toEqual({
    tiles: 'https://{s}.tiles.test/{z}/{x}/{y}.png',
    canChange: true,
  });
});

test.each([
  ['levels', `{ place(id: "x") { ${'within { '.repeat(20)} id ${'}'.repeat(20)} } }`],
  ['aliases', `{ totals { ${times(51, (n) => `a${n}: people`)} } }`],
  ['copies', `{ totals { ${times(2000, () => 'people')} } }`],
  ['fragments', `{ ...f0 } ${times(30, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`)}`],
  ['copies', `${READ} fragment unused on Totals { ${times(2000, () => 'people')} }`],
  [
    'objects',
    '{ people(first: 1000) { nodes { ...life } } } fragment life on Person { trajectory(first: 999) { nodes { id } } }',
  ],
  ['objects', '{ documents(first: 1000) { nodes { text } } }'],
  ['bytes', `${READ} #${'x'.repeat(1_100_000)}`],
])('too many %s are refused', async (limit, query) => {
  const { errors } = await (await post(service.url, { query })).json();
  expect(errors).toEqual([{ message: expect.stringContaining(limit), extensions: { code: 'TOO_LARGE' } }]);
});

test('a query that passed with small pages is counted again for large ones', async () => {
  const query = 'query ($n: Int! = 1000) { people(first: $n) { nodes { trajectory(first: $n) { nodes { id } } } } }';
  const codes = [];
  for (const variables of [{ n: 2 }, { n: 1000 }, {}])
    codes.push(await codeOf(post(service.url, { query, variables })));
  expect(codes).toEqual(['ok', 'TOO_LARGE', 'TOO_LARGE']);
});

test('a text is extracted without being stored, then ingested, kept from being overwritten, and deleted', async () => {
  const empty = await db.snapshot();
  const { extractText } = await service.data(
    `query ($input: TextInput!) { extractText(input: $input) { subject { born }
      activities { type person { name } time { name } placeSpan { start } place { name within { kind } } } } }`,
    { input: ADA },
  );
  expect(extractText.activities[1]).toEqual({
    type: 'DEATH',
    person: { name: 'Ada Marr' },
    time: { name: '1950' },
    placeSpan: { start: ADA.text.indexOf('Porto') },
    place: { name: 'Porto', within: [{ kind: 'REGION' }, { kind: 'COUNTRY' }] },
  });
  expect(await db.snapshot()).toEqual(empty);

  const ingest = (input, replace = false) =>
    service.ask(
      'mutation ($input: TextInput!, $replace: Boolean!) { ingestText(input: $input, replace: $replace) { text subject { factCount } } }',
      { input, replace },
    );
  const shorter = { ...ADA, text: 'Ada Marr was born in Leeds in 1871.' };
  expect((await ingest(ADA)).data.ingestText.subject.factCount).toBe(2);
  expect((await ingest(ADA)).errors).toBeUndefined();
  expect((await ingest(shorter)).errors[0].extensions.code).toBe('CONFLICT');
  expect((await ingest(shorter, true)).data.ingestText).toEqual({ text: shorter.text, subject: { factCount: 1 } });
  await service.data('mutation { deleteDocument(id: "Ada Marr") }');
  expect(await db.snapshot()).toEqual(empty);
});

test('a text may say whom it is about', async () => {
  const input = { ...ADA, wikipedia: 'Ada_Marr_(painter)', wikidata: 'q101' };
  const { ingestText } = await service.data(
    'mutation ($input: TextInput!) { ingestText(input: $input) { subject { wikipediaTitle wikidataId } } }',
    { input },
  );
  expect(ingestText.subject).toEqual({ wikipediaTitle: 'Ada Marr (painter)', wikidataId: 'Q101' });
  await service.data('mutation { deleteDocument(id: "Ada Marr") }');
});

test('a pasted travelogue gives its mentions and visits', async () => {
  const text = 'We arrived in Kyoto on Monday and walked around all day. The next morning we took the train to Nara.';
  const { extractText } = await service.data(
    'query ($input: TextInput!) { extractText(input: $input) { trip { traveller mentions { status } visits { entity place { country } } } } }',
    { input: { text, kind: 'TRAVELOGUE', author: 'Ada Marr' } },
  );
  expect(extractText.trip).toEqual({
    traveller: 'Ada Marr',
    mentions: [{ status: expect.any(String) }, { status: expect.any(String) }],
    visits: ['Kyoto', 'Nara'].map((entity) => ({ entity, place: { country: 'JP' } })),
  });
});

test('an error of the database shows no Cypher and no stack', async () => {
  const broken = Object.assign(Object.create(db.graph), { read: () => db.graph.read('RETRUN secret') });
  await withService(
    {},
    async (url) =>
      expect(await (await post(url, { query: READ })).text()).toMatch(/^(?!.*(?:RETRUN|\.ts)).*INTERNAL_SERVER_ERROR/),
    broken,
  );
});

test('Neo4j ends a transaction that is over its time', async () => {
  const endless = 'UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b WITH a WHERE a + b < 0 CREATE (:Never)';
  await expect(db.graph.withTimeLimit(0.1).write((run) => run(endless))).rejects.toMatchObject({ code: 'TIMEOUT' });
});

test('while Neo4j is down or hangs the service says so, and then recovers', async () => {
  const relay = await relayToDatabase();
  const state = async (url) => [
    (await fetch(`${url}/live`)).status,
    (await fetch(`${url}/ready`)).status,
    await codeOf(post(url, { query: READ })),
  ];
  await withService(
    {},
    async (url) => {
      expect(await state(url)).toEqual([200, 200, 'ok']);
      relay.cut();
      expect(await state(url)).toEqual([200, 503, 'DATABASE_UNAVAILABLE']);
      relay.isUp = true;
      expect(await state(url)).toEqual([200, 200, 'ok']);
    },
    relay.graph,
  );
  relay.gate = new Promise(() => undefined);
  await withService(
    { timeout: 0.1 },
    async (url) => expect(await codeOf(post(url, { query: READ }))).toBe('TIMEOUT'),
    relay.graph,
  );
  await relay.close();
});

test('a request that is running when the service stops gets its answer', async () => {
  await db.store(documentOf('Ada Marr', ['Ada Marr|1871|Leeds|birth']));
  const relay = await relayToDatabase();
  let release;
  relay.gate = new Promise((resolve) => (release = resolve));
  await withService(
    {},
    async (url, running) => {
      const reply = post(url, { query: READ });
      await new Promise((resolve) => (relay.onHeld = resolve));
      const closed = running.close();
      release();
      expect(await (await reply).json()).toEqual({ data: { totals: { people: 1 } } });
      await closed;
    },
    relay.graph,
  );
  await relay.close();
});

test('serve logs each request as JSON, without its token or its text', async () => {
  const { child, output, finished } = launch(['serve', '--port', '0'], { env: { LIFEPATHS_TOKEN: TOKEN } });
  const url = await urlOf({ child, output, finished });
  const body = { query: 'query Find { people(search: "private") { totalCount } }', operationName: 'Find' };
  await post(url, body, BEARER).finally(() => child.kill());
  const { status, stderr } = await finished;
  expect(JSON.parse(/^\{.*/m.exec(stderr)[0])).toMatchObject({ level: 'info', operation: 'Find', status: 200 });
  expect([status, stderr]).toEqual([0, expect.not.stringMatching(`private|${TOKEN}`)]);
});
