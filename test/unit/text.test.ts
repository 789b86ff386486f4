import fc from 'fast-check';
import { encoderInput, nameWords } from '../../src/extraction/encoder/encoderInput';
import { cutWindows } from '../../src/extraction/encoder/windows';
import { occurrences } from '../../src/extraction/classify/align';
import { decodeTags } from '../../src/extraction/mentions/decodeTags';
import { groupPeople } from '../../src/extraction/mentions/people';
import { roleOf } from '../../src/extraction/trajectories/roles';
import { syntaxPaths } from '../../src/extraction/trajectories/syntaxPaths';
import { isUnrealised } from '../../src/extraction/trajectories/unrealised';
import { splitWords } from '../../src/extraction/words';

const piece = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 6 }),
  fc.constantFrom(
    '𠮷田',
    '\u3000',
    '\u2028',
    '\f',
    '\uFEFF',
    '\r\n\r\n',
    '\n\n',
    '. ',
    ' She left',
    '== ',
    'x'.repeat(90),
    ' word'.repeat(150),
  ),
);
const anyText = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));

test('every word slices back to its text, and sentences count up within paragraphs', () => {
  const property = fc.property(anyText, (text) => {
    const words = splitWords(text);
    expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map((word) => word.text));
    const isWellNumbered = (word, index) => {
      const step = word.sentence - (words[index - 1]?.sentence ?? -1);
      return step === 1 || (step === 0 && word.paragraph === words[index - 1].paragraph);
    };
    expect(words.every(isWellNumbered)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('windows own each word once, and fit the encoder', () => {
  const property = fc.property(anyText, anyText, (title, text) => {
    const words = splitWords(text);
    const windows = cutWindows(words);
    expect([...windows.map(({ own }) => own), words.length]).toEqual([0, ...windows.map(({ to }) => to)]);
    for (const window of windows)
      expect(encoderInput(nameWords(title), words, window).pieces.length).toBeLessThanOrEqual(512);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ['He joined No. 9 Squadron at St. Omer in 1915.', 1],
  ['James B. Walker was born c. 1820. He died young.', 2],
  ['She left in 2001.Holt stayed at St.Ives.', 2],
  ['Ada Marr\nShe was born in Leeds', 2],
  ['1891 Paris\n1892 Rome\n1893 Oslo', 3],
  ['In the spring of 1897, after a long engagement, she wed Thomas\nHolt in Moscow.', 1],
  ['Word '.repeat(450), 3],
  ['She left Łódź. Émile stayed.', 2],
  ['She left\nin 1905. He stayed.\r\n\r\nThey wrote', 3],
])('%# has the right number of sentences', (text, count) => {
  expect(splitWords(text).at(-1).sentence + 1).toBe(count);
});

test.each([
  [
    'Ada Marr',
    '{Ada Louise Marr} (1871–1950) met {Tom Holt}. {Marr} and {Holt} left.',
    ['Ada Marr', 'Tom Holt', 'Ada Marr', 'Tom Holt'],
  ],
  ['Ada Marr', '{Ada Marr} (born {Ada Finch}) painted. {Finch} left.', ['Ada Marr', 'Ada Marr', 'Ada Marr']],
  ['Ada Marr', '{Ada Marr} painted. {Tom Marr} left, and {Tom} wrote.', ['Ada Marr', 'Tom Marr', 'Tom Marr']],
  ['Tom Holt', '{Tom Holt} was the son of {Tom Holt}.', ['Tom Holt', 'Tom Holt (relative)']],
  ['Tom Holt', '{Tom Holt} painted. He taught {Tom Holt Jr.}', ['Tom Holt', 'Tom Holt Jr.']],
  ['Tom Holt', 'He wed. Mrs. {Holt} died, and Mr. {Holt} left.', ['Mrs. Holt', 'Tom Holt']],
  [
    'Ada Marr',
    'She met {Mrs Anna Berg} and {Carl Berg}. {Mrs Berg} left.',
    ['Mrs Anna Berg', 'Carl Berg', 'Mrs Anna Berg'],
  ],
  ['Tom Lee Holt', 'He was the son of {Tom Holt}. {Tom Holt} died.', ['Tom Holt', 'Tom Holt']],
  ['Ada Marr', 'She met {Lou}. Then {Lou Finch} left.', ['Lou Finch', 'Lou Finch']],
])('names in the life of %s: %s', (title, marked, expected) => {
  const text = marked.replace(/[{}]/g, '');
  const words = splitWords(text);
  const mentions = [...marked.matchAll(/\{(.*?)\}/g)].map((match, index) => {
    const start = match.index - 2 * index;
    return {
      kind: 'name',
      first: words.findIndex((w) => w.start === start),
      last: words.findIndex((w) => w.end === start + match[1].length),
    };
  });
  const names = groupPeople(title, mentions, words, text);
  expect(mentions.map(({ person }) => names[person])).toEqual(expected);
});

test('a mention cannot start with an inside tag', () => {
  const likely = (...tags) =>
    Float32Array.from({ length: 7 }, (_, tag) => (tags.includes(tag) ? -tags.indexOf(tag) : -20));
  const mentions = decodeTags([likely(0), likely(6, 5), likely(6), likely(0)], splitWords('in New York now'));
  expect(mentions).toEqual([{ kind: 'place', first: 1, last: 2 }]);
});

test('the syntax path runs from a mention to its nearest verb, and survives a cycle', () => {
  // She(0) said(1) he(2) died(3) in(4) Porto(5)
  const parse = { heads: [1, 1, 3, 1, 3, 4], verbs: [false, true, false, true, false, false] };
  expect(syntaxPaths([{ first: 5, last: 5 }], parse)[0].sort()).toEqual([3, 4, 5]);
  expect(syntaxPaths([{ first: 0, last: 0 }], { heads: [1, 0], verbs: [false, false] })).toEqual([[0]]);
});

test.each([
  ['death', 'She died in ', undefined],
  ['death', 'She died in Porto and was buried at ', 'burial'],
  ['movement', 'In 1920 she left ', 'departure'],
  ['movement', 'She moved from Leeds to ', 'arrival'],
  ['career', 'She moved to ', undefined],
])('the role of %s after "%s"', (activity, before, role) => {
  expect(roleOf(activity, before)).toBe(role);
});

test.each([
  ['She was offered a post in *, but turned it down.', true],
  ['She planned to settle in * in 1910.', true],
  ['She never returned to *.', true],
  ['She was offered a post in * and took it.', false],
  ['She declined the post and stayed in *.', false],
])('whether "%s" is unrealised', (sentence, expected) => {
  expect(isUnrealised(...sentence.split('*'))).toBe(expected);
});

test.each([
  ['DAYTON', 'Dayton'],
  ['Dayton, Ohio', 'Dayton'],
  ["the Zurich Opera's", 'Zürich Opera'],
  ['O"Day', "O'Day"],
  ['Paris', undefined],
])('%s aligns to %s', (wanted, expected) => {
  const text = "O'Day left Dayton for the Zürich Opera.";
  const words = splitWords(text);
  const [found] = occurrences(wanted, words);
  expect(found && text.slice(words[found.first].start, words[found.last].end)).toBe(expected);
});
