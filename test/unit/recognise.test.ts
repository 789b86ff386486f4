import fc from 'fast-check';
import { recognise, relocate } from '../../src/domain/recognise';

/** The fact at `place` in `sentence`, as a model might read it from `text`. */
function factIn(text, sentence, place, activity = 'career') {
  const span = (words, from = 0) => ({
    text: words,
    start: text.indexOf(words, from),
    end: text.indexOf(words, from) + words.length,
  });
  const evidence = span(sentence);
  const person = { ...span('She', evidence.start), name: 'Ada Marr' };
  return { evidence, person, activity, time: null, place: { ...span(place, evidence.start), id: place } };
}
const SENTENCE = 'She lived in York and New York.';
const anchor = factIn(SENTENCE, SENTENCE, 'York');
const margin = fc.string({ unit: 'grapheme' });

test('a fact is recognised wherever its sentence moves, and its neighbour is never taken for it', () => {
  const property = fc.property(margin, margin, (before, after) => {
    const text = before + SENTENCE + after;
    const [same, neighbour] = ['in York', 'New York'].map((place) => ({ original: factIn(text, SENTENCE, place) }));
    expect(recognise(anchor, [neighbour, same])).toEqual([same]);
    expect(recognise(anchor, [neighbour])).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('every span of a relocated fact slices back to its words', () => {
  const property = fc.property(margin, fc.constantFrom(SENTENCE, 'She lived in York.', ''), (before, sentence) => {
    const text = before + sentence;
    const { evidence, person, place } = relocate(anchor, text);
    for (const span of [evidence, person, place]) expect(text.slice(span.start, span.end)).toBe(span.text);
    expect(place.text).toBe(sentence === SENTENCE ? 'York' : '');
  });
  fc.assert(property, { seed: 1 });
});
