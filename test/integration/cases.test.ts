import { dumpOf } from '../support/sources';
import { folderOf, jsonLines, lifepaths } from '../support/cli';

// Inputs that break tools of this kind, from the file to the printed facts.
const TEXTS = {
  'short range': 'He taught in Oslo, 1914–18.',
  'early year': 'Tom Marr (23 September 63 BC – 19 August AD 14) was a Roman. He died at Nola on 19 August 14.',
  'early year, no lead': 'Tom Marr was born in Rome in 63 BC. He died at Nola on 19 August 14.',
  'before Christ': 'He died in Rome on 15 March 44 BC.',
  circa: 'She moved to Ravenna c. 520.',
  decade: 'She left Leeds in the 1920s.',
  since:
    'Tom Marr was born in Leeds on 03/04/1905. In summer 1925 she moved to Paris. She has lived in Rome since 1946.',
  relative: 'In 1920 she moved to Leeds. Two years later she settled in York.',
  abbreviation: 'He joined No. 9 Squadron at St. Omer in 1915.',
  offsets: '𠮷田 reached Nara in 1931.',
  'namesake town': 'He settled in Perth, Scotland, in 1880.',
  era: 'He reached Syracuse in 388 BC.',
  'renamed town': 'Born in Petrograd in 1916, she left Leningrad in 1930.',
  'former state': 'In 1935 she toured Norway, the Soviet Union and Japan.',
  'father and son':
    'Tom Marr (1870–1950) was a judge. In 1895 he worked with his father, Tom Marr, in Leeds. His son Tom Marr Jr. was born in York in 1900.',
};
const INFOBOX = `{{Infobox person\n| birth_date = {{birth date|1871|5|4}}\n| birth_place = [[Leeds]], England
| death_date = {{death date and age|1950|6|2|1871|5|4}}\n| death_place = [[Porto]], Portugal\n}}\n'''Ada Marr''' was a painter.`;
const PAGES = {
  'two calendars': "'''Ada Marr''' was born {{OldStyleDate|15 March|1871|3 March}} in [[Tula]].",
  floruit: 'She worked in [[Ravenna]] ({{floruit|520}}).',
  dash: 'She lived in [[Paris]], 1901{{spaced ndash}}1905.',
  'broken markup': '{{Infobox person\n| website = {{URL|example.org}\n}}\nShe moved to [[Paris]] in 1905.',
  caption: '[[File:A.jpg|thumb|Marr in [[Paris]], 1899]]\nShe moved to [[Rome]] in 1905.',
  infobox: INFOBOX,
  'infobox and prose': `${INFOBOX} She was born in Leeds. She died in Portugal in 1950.`,
  links:
    "'''Ada Marr''' admired [[Thomas Holt (poet)|Thomas Holt]]. In 1897 she married Holt in [[Perth, Scotland|Perth]].",
};
let found;
const told = (id) => found[id].events.map(({ time, place }) => `${time?.value} ${place.text}`);

beforeAll(async () => {
  const title = (id) => (id === 'offsets' ? '𠮷田' : 'Tom Marr');
  const folder = folderOf({
    'a.jsonl': jsonLines(Object.entries(TEXTS).map(([id, text]) => ({ id, title: title(id), text }))),
    'b.xml': dumpOf(Object.entries(PAGES).map(([id, text]) => [`Ada Marr (${id})`, text])),
  });
  const { lines } = await lifepaths(['extract', '--all-pages', '--workers', '1', folder]);
  found = Object.fromEntries(lines.map((line) => [/\((.*)\)/.exec(line.title)?.[1] ?? line.id, line]));
});

test.each([
  ['short range', ['1914/1918 Oslo']],
  ['early year', ['0014-08-19 Nola']],
  ['early year, no lead', ['-0062 Rome', '0014-08-19 Nola']],
  ['before Christ', ['-0043-03-15 Rome']],
  ['circa', ['0520~ Ravenna']],
  ['decade', ['192X Leeds']],
  ['since', ['1905 Leeds', '1925 Paris', '1946/.. Rome']],
  ['relative', ['1920 Leeds', '1922 York']],
  ['abbreviation', ['1915 St. Omer']],
  ['offsets', ['1931 Nara']],
  ['renamed town', ['1916 Petrograd', '1930 Leningrad']],
  ['former state', ['1935 Norway', '1935 Soviet Union', '1935 Japan']],
  ['two calendars', ['1871-03-15 Tula']],
  ['floruit', ['0520 Ravenna']],
  ['dash', ['1901/1905 Paris']],
  ['broken markup', ['1905 Paris']],
  ['caption', ['1905 Rome']],
  ['infobox', ['1871-05-04 Leeds', '1950-06-02 Porto']],
  ['infobox and prose', ['1871-05-04 Leeds', '1950-06-02 Porto']],
])('%s', (id, events) => {
  expect(told(id)).toEqual(events);
});

test('a relative date is marked, and an abbreviation or a caption does not change the sentence', () => {
  expect(found.relative.events.map(({ time }) => time.inferred)).toEqual([undefined, true]);
  expect(found.abbreviation.events[0].evidence.text).toBe(TEXTS.abbreviation);
  expect(found.caption.events[0].evidence.text).toBe('She moved to Rome in 1905.');
});

test('a town is told from its namesakes by its container, its era or its link, and keeps its id when renamed', () => {
  expect(['namesake town', 'era', 'links'].map((id) => found[id].events[0].place.country)).toEqual(['GB', 'IT', 'GB']);
  const [born, left] = found['renamed town'].events;
  expect([born.place.id, born.place.country]).toEqual([left.place.id, 'RU']);
});

test('a father and a son of one name are separate people', () => {
  const { events, interactions } = found['father and son'];
  expect(interactions.map(({ people }) => people.map(({ name }) => name))).toEqual([
    ['Tom Marr', 'Tom Marr (relative)'],
  ]);
  expect(events.find(({ activity }) => activity === 'birth').person.name).toMatch(/Jr/);
});

test('the infobox gives the life dates, and is the evidence only where the prose says less', () => {
  expect(found.infobox.subject).toMatchObject({
    born: '1871-05-04',
    died: '1950-06-02',
    wikipediaTitle: 'Ada Marr (infobox)',
  });
  expect(found['infobox and prose'].events.map(({ evidence }) => evidence.text)).toEqual([
    'She was born in Leeds.',
    'Ada Marr (infobox). Died: 2 June 1950; Porto, Portugal',
  ]);
});

test('a short name carries the link of the full one', () => {
  expect(found.links.interactions).toMatchObject([
    {
      people: [{}, { text: 'Holt', name: 'Thomas Holt', link: 'Thomas Holt (poet)' }],
      place: { link: 'Perth, Scotland' },
    },
  ]);
});

test('every span slices back to its text', () => {
  for (const [id, { text = TEXTS[id], events }] of Object.entries(found)) {
    const spans = events.flatMap(({ person, time, place, evidence }) => [
      person,
      time ?? place,
      place,
      ...place.containers,
      evidence,
    ]);
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(spans.map((span) => span.text));
  }
});
