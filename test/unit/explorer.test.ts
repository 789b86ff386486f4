import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse, validate } from 'graphql';
import { globSync } from 'tinyglobby';
import { createSchema } from '../../src/server/schema';
import { piecesOf } from '../../web/src/ui/pieces';
import { parseYear, yearName } from '../../web/src/ui/words';

test('every query of the explorer is valid against the schema', () => {
  const source = globSync('web/src/**/*.{ts,tsx}')
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const queries = [...source.matchAll(/\bgraphql\(\s*`([^`]+)`/g)].map(([, query]) => query);
  expect(queries).toHaveLength(source.match(/\bgraphql\(/g).length);
  // As one document, so that each query finds its fragments.
  expect(validate(createSchema(), parse(queries.join('\n'))).map(String)).toEqual([]);
});

test('highlighting keeps the text whole, and marks only what a span covers', () => {
  const span = fc.record({ start: fc.nat(40), end: fc.nat(40) });
  fc.assert(
    fc.property(fc.string({ maxLength: 30 }), fc.nat(10), fc.array(span), (text, offset, spans) => {
      const pieces = piecesOf(text, offset, spans);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      const marks = pieces.flatMap((piece) => Array(piece.text.length).fill(piece.mark));
      marks.forEach((mark, index) => {
        const covering = spans.filter(({ start, end }) => start <= index + offset && index + offset < end);
        expect(covering.length > 0 ? covering : [undefined]).toContain(mark);
      });
    }),
    { seed: 7 },
  );
});

test('a year reads back as it is shown', () => {
  fc.assert(
    fc.property(fc.integer({ min: -9998, max: 9999 }), (year) => parseYear(yearName(year)) === year),
    { seed: 7 },
  );
  expect([' 1913 ', '44bc', '44 BCE', '-43', '', 'soon'].map(parseYear)).toEqual([
    1913,
    -43,
    -43,
    -43,
    undefined,
    undefined,
  ]);
});
