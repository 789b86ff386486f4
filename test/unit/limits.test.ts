import { bestSpans } from '../../src/extraction/mentions/decodeTags';
import { groupPeople } from '../../src/extraction/mentions/people';
import { splitWords } from '../../src/extraction/words';
import { checkLimits } from '../../src/sources/checkLimits';
import { read } from '../support/sources';

test.each(
  [
    ['a.txt', `Ada.\n${'and on '.repeat(25_001)}`, /line 2 of the text has a sentence of more than 50000 words/],
    ['a.txt', 'Bo Hay. '.repeat(50_001), /line 1 of the text has more than 50000 names/],
    ['a.txt', 'a.\n'.repeat(250_001), /more than 500000 words and punctuation marks/],
    ['a.md', `---\na: ${'b'.repeat(50_000)}\n---\nText`, /front matter is longer than 50000 characters/],
    ['a.html', '<br>'.repeat(500_001), /more than 500000 elements/],
  ].map(([name, content, error]) => ({ name, content, error })),
)('$name is refused with $error', async ({ name, content, error }) => {
  expect(await read(name, content)).toMatchObject([{ error: expect.stringMatching(error) }]);
});

test('a text at the limits passes, and so does a longer list with no full stop', () => {
  for (const text of ['and on '.repeat(25_000), 'Bo Hay. '.repeat(50_000), 'Bo Hay, 1900, Leeds\n'.repeat(60_000)])
    expect(() => checkLimits(text)).not.toThrow();
});

test('no evidence spans a huge gap or word', () => {
  const words = splitWords(`He lived${' '.repeat(6000)}in ${'a'.repeat(6000)} Rome`);
  expect(words.map(({ sentence }) => sentence)).toEqual([0, 0, 1, 2, 3]);
});

test('a mention with no end is dropped', () => {
  const spansOf = (count) => {
    const words = splitWords('Bo '.repeat(count));
    const scores = words.map((_, at) => Float32Array.from(at ? [-9, -9, 0] : [-9, 0, -9]));
    return bestSpans(scores, words, ['name']);
  };
  expect([spansOf(3), spansOf(400)]).toEqual([[{ kind: 'name', first: 0, last: 2 }], []]);
});

test('among hundreds who share a surname, the subject and the latest are still known', () => {
  const givenNames = Array.from({ length: 300 }, (_, index) => `Bo${index}`);
  const text = [...givenNames, 'Bo299', 'Ada'].map((given) => `${given} Hay`).join(', ');
  const mentions = text.split(', ').map((_, index) => ({ kind: 'name', first: 3 * index, last: 3 * index + 1 }));
  const names = groupPeople('Ada Hay', mentions, splitWords(text), text);
  expect(mentions.slice(-3).map(({ person }) => person)).toEqual([names.length - 1, names.length - 1, 0]);
});
