import fc from 'fast-check';
import { keyRanges, overlap, spanKey } from '../../src/domain/presenceKeys';
import { stayEnds } from '../../src/domain/stays';

const period = fc
  .tuple(fc.integer({ min: -300, max: 300 }), fc.oneof(fc.nat(4), fc.nat(400)), fc.integer({ min: 1, max: 12 }))
  .map(([year, years, month]) => ({
    from: year * 10000 + month * 100 + 1,
    to: (year + years) * 10000 + month * 100 + 28,
  }));

test('a span lies in exactly one of the ranges of each period that it overlaps', () => {
  fc.assert(
    fc.property(period, period, fc.nat(0xfffff), (span, asked, tie) => {
      const key = spanKey(span, `activity:${tie.toString(16).padStart(5, '0')}`);
      const holding = keyRanges(asked).filter(({ low, high }) => low <= key && key <= high);
      // The query then drops those that ended too early.
      expect(span.to >= asked.from ? holding.length : 0).toBe(overlap(span, asked) ? 1 : 0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

const AREAS = { Vienna: ['Vienna', 'AT'], Austria: ['AT'], Paris: ['Paris', 'FR'] };

test.each([
  [['1920 Vienna movement departure'], 1920],
  [['1910 Paris movement', '1920 Austria movement departure'], 1920],
  [['1910 Paris career', '1920 Vienna movement departure'], 1920],
  [['1910 Paris career', '1950 Paris death'], 1910],
  [['1906 Austria movement arrival', '1912 Paris settlement'], 1912],
  [['1910 Vienna career'], null],
  [['1905 Paris settlement'], null],
])('settled in Vienna in 1905, then %j: the stay ends in %s', (later, year) => {
  const life = ['1905 Vienna settlement', ...later].map((line) => {
    const [when, where, type, role = null] = line.split(' ');
    const days = { from: when * 10000 + 101, to: when * 10000 + 1231 };
    return { ...days, type, role, isRange: false, areaIds: AREAS[where], country: AREAS[where].at(-1) };
  });
  expect(stayEnds(life)[0]).toBe(year && year * 10000 + 101);
});
