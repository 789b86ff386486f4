import path from 'node:path';
import { folderOf, jsonLines, launch, lifepaths } from '../support/cli';

const LEAD = 'Ada Marr (4 May 1871 – 2 June 1950) was an English painter.\n\n';
const TEXTS = {
  life: `${LEAD}Marr was born in Leeds. In June 1897 she married Thomas Holt in Moscow.`,
  relative: `${LEAD}In 1920 she moved to Leeds. Two years later she settled in York.`,
  age: `${LEAD}At the age of 17 she enrolled at the University of Edinburgh.`,
  earlier: `${LEAD}In 1905 she moved to Paris. There she met the sculptor Henri Duval.`,
  couple: `${LEAD}She married Thomas Holt in 1897. In 1901 the couple settled in Perth, Scotland.`,
  'relative of': `${LEAD}She wrote little. Mr. Marr died in York in 1930. At the age of 20, her nephew John Marr entered the University of Leeds.`,
  refusal: `${LEAD}In 1910 she was offered a post in Berlin, but declined it.`,
  clause: `${LEAD}She was born in Leeds, where her studies were cut short by illness. She became a citizen in 1940 and died in Porto.`,
  tour: `${LEAD}In 1935 she toured Norway, the Soviet Union and Japan.`,
  burial: `${LEAD}She died in Porto on 2 June 1950 and was buried in Lisbon.`,
  offsets: `${LEAD}𠮷田\u3000wrote to her.\u2028She moved to Nara in 1931.`,
  long: `${LEAD}${'Her work was admired for its colour and its line. '.repeat(200)}She died in Porto in 1950.`,
};
let found;
const summary = (id) =>
  found[id].events.map(({ person, time, place, activity }) =>
    [person.name, time?.value, place.text, activity].join('|'),
  );

beforeAll(async () => {
  const input = jsonLines(Object.entries(TEXTS).map(([id, text]) => ({ id, title: 'Ada Marr', text })));
  const { lines } = await lifepaths(['extract'], { input });
  found = Object.fromEntries(lines.map((line) => [line.id, line]));
});

test.each([
  ['life', ['Ada Marr|1871-05-04|Leeds|birth', 'Ada Marr|1897-06|Moscow|marriage']],
  ['relative', [expect.stringMatching(/^Ada Marr\|1920\|Leeds/), 'Ada Marr|1922|York|settlement']],
  ['clause', ['Ada Marr|1871-05-04|Leeds|birth', 'Ada Marr|1950-06-02|Porto|death']],
  ['age', ['Ada Marr|1888~|University of Edinburgh|education']],
  ['couple', ['Ada Marr|1901|Perth|settlement', 'Thomas Holt|1901|Perth|settlement']],
  ['tour', ['Norway', 'Soviet Union', 'Japan'].map((place) => expect.stringContaining(`1935|${place}`))],
  ['offsets', ['Ada Marr|1931|Nara|movement']],
  ['long', ['Ada Marr|1950|Porto|death']],
])('finds the events of "%s"', (id, events) => {
  expect(summary(id)).toEqual(expect.arrayContaining(events));
});

test('a refusal is no event, a container is no second event, and a burial is marked', () => {
  expect(summary('refusal')).toEqual([]);
  expect(found.couple.events.map(({ place }) => [place.text, place.country])).toEqual([
    ['Perth', 'GB'],
    ['Perth', 'GB'],
  ]);
  expect(found.burial.events.map(({ place, role }) => [place.name, role])).toEqual([
    ['Porto', undefined],
    ['Lisbon', 'burial'],
  ]);
});

test('finds interactions, within a sentence and across two', () => {
  const told = (id) =>
    found[id].interactions.map(({ people, time, place, stance }) => [
      ...people.map(({ name }) => name),
      time.value,
      place.name,
      stance,
    ]);
  expect(told('life')).toEqual([['Ada Marr', 'Thomas Holt', '1897-06', 'Moscow', 'neutral']]);
  expect(told('earlier')).toEqual([['Ada Marr', 'Henri Duval', '1905', 'Paris', 'neutral']]);
});

test('every span slices back to its text', () => {
  for (const [id, text] of Object.entries(TEXTS)) {
    const facts = [...found[id].events, ...found[id].interactions];
    const spans = facts.flatMap(({ person, people = [person], time, place, evidence }) => [
      ...people,
      time ?? place,
      place,
      ...place.containers,
      evidence,
    ]);
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(spans.map((span) => span.text));
  }
});

test('a text with no title takes its first person as the subject, and Markdown prints its cleaned text', async () => {
  const folder = folderOf({
    'a.txt': TEXTS.life,
    'b.md': `# Ada Marr\n\n${TEXTS.life.replace('Leeds', '**Leeds**')}`,
    'c.txt': 'She moved to Paris in 1905.',
  });
  const [text, markdown, nameless] = (await lifepaths(['extract', folder])).lines;
  expect(text.subject).toMatchObject({ name: 'Ada Marr', born: '1871-05-04', died: '1950-06-02' });
  expect([text.events, markdown.events, markdown.text]).toEqual([found.life.events, found.life.events, TEXTS.life]);
  expect(nameless).toMatchObject({ subject: null, events: [] });
});

test.each([
  ['Chapter I\n\nAda Marr was born in Leeds in 1871.'],
  ['Ada Marr\nShe was born in Leeds in 1871.'],
  ['MARR, ADA (1871–1950), painter, was born in Leeds.'],
  ['Obituary\nby John Smith\n\nAda Marr was born in Leeds in 1871.'],
])('finds the subject of %j', async (input) => {
  const [{ events }] = (await lifepaths(['extract'], { input })).lines;
  expect(events).toMatchObject([{ person: { name: 'Ada Marr' }, activity: 'birth', place: { name: 'Leeds' } }]);
});

test("a relative's facts and age are not the subject's", () => {
  expect(summary('relative of').map((event) => event.split('|').slice(0, 2))).toEqual([
    ['John Marr', '1930'],
    ['John Marr', ''],
  ]);
});

test('--min-confidence leaves out the less certain facts', async () => {
  const at = async (level) =>
    (await lifepaths(['extract', 'examples/marie-curie.md', '--min-confidence', level])).lines[0].events;
  const [loose, strict] = [await at('0.2'), await at('0.9')];
  expect(strict.length).toBeLessThan(loose.length);
  expect(Math.min(...strict.map(({ confidence }) => confidence))).toBeGreaterThanOrEqual(0.9);
  expect((await lifepaths(['extract', '--min-confidence', '90'])).stderr).toMatch(/from 0 to 1/);
});

test('a reader that leaves early ends the run without a crash', async () => {
  const file = path.join(folderOf({ 'many.jsonl': jsonLines(Array(300).fill({ text: TEXTS.life })) }), 'many.jsonl');
  const { child, finished } = launch(['extract', file]);
  child.stdout.once('data', () => child.stdout.destroy());
  const { stderr, status } = await finished;
  expect([stderr.trim(), status]).toEqual([
    expect.stringMatching(/^read \d+, extracted \d+, skipped 0, failed \d$/),
    expect.any(Number),
  ]);
});
