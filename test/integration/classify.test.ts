import { once } from 'node:events';
import { createServer } from 'node:http';
import { folderOf, jsonLines, lifepaths } from '../support/cli';

const text = 'Ada Marr married Thomas Holt in Dayton in 1897. Her sister Eva Finch died in Rome in 1920.';
const wedding = { id: 1, text, people: ['ada marr'], time: '1897', place: 'Dayton, Ohio' };

test('classify judges triples and quadruples, and answers every line', async () => {
  const input = jsonLines([
    wedding,
    { ...wedding, id: 2, time: '1920', place: 'Rome', people: ['Thomas Holt'] },
    { ...wedding, id: 3, people: ['Ada Marr', 'Thomas Holt'] },
    { ...wedding, id: 4, people: ['Thomas Holt', 'Eva Finch'] },
    { ...wedding, id: 5, people: ['Thomas Holt', 'Holt'] },
    { ...wedding, id: 6, place: 'Oslo' },
    { ...wedding, id: 7, people: [] },
  ]);
  const { lines, status, stderr } = await lifepaths(['classify', '-'], { input });
  expect(lines.map(({ id, present, interacted = present, error }) => [id, error ?? interacted >= 0.5])).toEqual([
    [1, true],
    [2, false],
    [3, true],
    [4, false],
    [5, false],
    [6, '"Oslo" is not in the text'],
    [7, '"people" is empty'],
  ]);
  expect([lines[0].activity, lines[2].stance, status]).toEqual(['marriage', 'neutral', 1]);
  expect(stderr).toContain('standard input:6: "Oslo"');
});

describe('evaluate', () => {
  const evaluate = (records) => lifepaths(['evaluate', '-'], { input: jsonLines(records) });

  test('scores candidates by type and by category', async () => {
    const [figures] = (
      await evaluate(['marriage', 'marriage', 'divorce', 'career'].map((activity) => ({ ...wedding, activity })))
    ).lines;
    expect(figures).toMatchObject({
      accuracy: 0.5,
      categoryAccuracy: 0.75,
      macroF1: 0.222,
      byActivity: { marriage: { precision: 0.5, recall: 1 } },
    });
    expect(figures.intervals.accuracy).toEqual([0, 1]);
    expect((await evaluate([true, false].map((present) => ({ ...wedding, present })))).lines).toMatchObject([
      { precision: 0.5, recall: 1, f1: 0.667 },
    ]);
  });

  test('scores biographies, accepting a container but not another year', async () => {
    const life = 'Ada Marr was a painter. She died in Porto in 1950.';
    const span = (words) => ({ text: words, start: life.indexOf(words), end: life.indexOf(words) + words.length });
    const labelled = (value, place) => ({
      title: 'Ada Marr',
      text: life,
      events: [
        { person: { ...span('She'), name: 'Ada Marr' }, time: { ...span('1950'), value }, place, activity: 'death' },
      ],
      interactions: [],
    });
    const records = [
      labelled('1950', span('Porto')),
      labelled('1950', { ...span('painter'), containers: [span('Porto')] }),
      labelled('1951', span('Porto')),
    ];
    expect((await evaluate(records)).lines).toMatchObject([
      { events: { f1: 0.667, gold: 3 }, mostSpecificPlace: 0.5, activityAccuracy: 1 },
    ]);
  });

  test('stops at a bad label', async () => {
    const { stderr, status } = await evaluate([
      { ...wedding, activity: 'marriage' },
      { ...wedding, activity: 'wedding' },
    ]);
    expect([stderr, status]).toEqual([expect.stringContaining('standard input:2: "activity" must be one of'), 1]);
  });
});

describe('--refine', () => {
  const vague = { id: 1, text: 'Ada Marr was in Leeds in 1897.', people: ['Ada Marr'], time: '1897', place: 'Leeds' };
  let server, requests, replies, env;
  const run = (command, record, ...flags) =>
    lifepaths(
      [command, '-', '--refine', `http://127.0.0.1:${server.address().port}/v1`, '--refine-model', 'mock', ...flags],
      { input: jsonLines([record]), env },
    );

  beforeEach(async () => {
    [requests, env] = [[], { LIFEPATHS_CACHE: folderOf(), LIFEPATHS_LLM_KEY: 'secret' }];
    server = createServer(async (request, response) => {
      requests.push({
        url: request.url,
        key: request.headers.authorization,
        ...JSON.parse(Buffer.concat(await request.toArray())),
      });
      const reply = replies.length > 1 ? replies.shift() : replies[0];
      if (typeof reply === 'number') response.writeHead(reply).end();
      else if (reply) response.end(JSON.stringify({ choices: [{ message: { content: reply } }] }));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterEach(() => server.close().closeAllConnections());

  test('retries a busy endpoint and a rewrite that loses a mention, uses the good one, and caches it', async () => {
    replies = [503, 'She married.', 'Ada Marr married her fiancé in Leeds in 1897.'];
    expect((await run('classify', vague)).lines[0].activity).toBe('marriage');
    expect((await run('classify', vague)).lines[0].activity).toBe('marriage');
    expect(requests).toMatchObject(Array(3).fill({ url: '/v1/chat/completions', key: 'Bearer secret', model: 'mock' }));
  });

  test('drops a rewrite that keeps losing a mention', async () => {
    replies = ['She married.'];
    const [refined, plain] = [
      await run('classify', vague),
      await lifepaths(['classify', '-'], { input: jsonLines([vague]) }),
    ];
    expect([refined.lines, requests.length]).toEqual([plain.lines, 3]);
  });

  test('leaves the evidence in the original text', async () => {
    replies = ['In 1950, far from home, Ada Marr died in Porto.'];
    const record = { title: 'Ada Marr', text: 'Ada Marr died in Porto in 1950.' };
    const { events } = (await run('extract', record)).lines[0];
    expect([events, requests.length]).toMatchObject([
      [{ place: { start: 17, end: 22 }, evidence: { text: record.text } }],
      1,
    ]);
  });

  test.each([
    [null, /no answer in 0.5 s/],
    [401, /401/],
  ])('an endpoint that answers %s fails the document', async (reply, cause) => {
    replies = [reply];
    const { lines, status } = await run('classify', vague, '--refine-timeout', '0.5');
    expect([lines[0].error, status]).toEqual([expect.stringMatching(cause), 1]);
  });
});
