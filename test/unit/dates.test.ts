import edtf from 'edtf';
import fc from 'fast-check';
import { boundsOf, describeTime, parseEdtf, toEdtf } from '../../src/domain/time';
import { lifeDates } from '../../src/extraction/dates/lifeDates';
import { resolveTimes } from '../../src/extraction/dates/resolveTimes';

/** The value of the last expression in braces. */
function lastTime(marked) {
  const text = marked.replace(/[{}]/g, '');
  const spans = [...marked.matchAll(/\{(.*?)\}/gs)].map((match, index) => {
    const start = match.index - 2 * index;
    return { text: match[1], start, end: start + match[1].length };
  });
  return resolveTimes(spans, text, lifeDates({ text, start: 0, end: text.length })).at(-1);
}

test.each([
  ['{14 March 1905}', '1905-03-14'],
  ['{March 14th, 1905}', '1905-03-14'],
  ['{12 Oct. 1791}', '1791-10-12'],
  ['{1905-03-14}', '1905-03-14'],
  ['{14.03.1905}', '1905-03-14'],
  ['{03/04/1905}', '1905'],
  ['{30 February 1905}', '1905-02'],
  ['{1914–18}', '1914/1918'],
  ['{1999–00 season}', '1999/2000'],
  ['{1946 to 1948}', '1946/1948'],
  ['{3–9 May 1950}', '1950-05-03/1950-05-09'],
  ['{May 3–9, 1950}', '1950-05-03/1950-05-09'],
  ['{December to March 1921}', '1920-12/1921-03'],
  ['{summer of 1912}', '1912'],
  ['the {mid-1920s}', '192X'],
  ['the {nineteenth century}', '18XX'],
  ['{c. 520}', '0520~'],
  ['about {1529}', '1529~'],
  ['{1601 or 1602}', '1601~'],
  ['{15 March 44 BC}', '-0043-03-15'],
  ['{58–50 BC}', '-0057/-0049'],
  ['since {1946}', '1946/..'],
  ['until {1948}', '../1948'],
  ['{15 March [O.S. 3 March] 1871}', '1871-03-15'],
  ['Rufus (23 September 63 BC – AD 14) was a consul. He died on {19 August 14}', '0014-08-19'],
  ['Rufus (106–43 BC) was a consul. He left in {79}', '-0078'],
  ['{11 February 1731/2}', '1732-02-11'],
  ['{3/15 March 1871}', '1871-03-15'],
  ['the {1880s and 90s}', '188X/189X'],
  ['the {twenty-first century}', '20XX'],
  ['for {six years}', null],
  ['{two years later}', null],
])('%s is %s', (text, value) => {
  expect(lastTime(text).value).toBe(value);
});

test.each([
  ['In {1920} she left. {Two years later}', '1922'],
  ['In {1920} she left. {The following year}', '1921'],
  ['In {1920} she met Ann Lee ({1850}). {That summer}', '1920'],
  ['In {November 1920} she left. {Three months later}', '1921-02'],
  ['On {28 February 1920} she left. {Two days later}', '1920-03-01'],
  ['In {November 1920} she left. On {4 January}', '1921-01-04'],
  ['In {2004–05} he played. {The next season}', '2005/2006'],
  ['Ada Marr (1871–1950) was a painter. At the {age of twenty-one}', '1892~'],
  ['Ada Marr (1871–1950) was a painter. She taught from {1930 until her death}', '1930/1950'],
  ['He was born in Leeds in {1850}. At the {age of 21}', '1871~'],
  ['{after World War I}', '1918~'],
])('%s is inferred as %s', (text, value) => {
  expect(lastTime(text)).toMatchObject({ value, inferred: true });
});

test.each([
  ['Ada Marr (4 May 1871 – 2 June 1950) was', '1871-05-04', '1950-06-02'],
  ['Ada Marr (née Holt) (born May 4, 1971, in Leeds) is', '1971-05-04', undefined],
  ['Ada Marr (Leeds, 1871 - York, 1950), painter', '1871', '1950'],
  ['Ada Marr (1801–77) was', '1801', '1877'],
  ['Ada Marr (3 May\r\n1870 – 1950) was', '1870-05-03', '1950'],
  ['Ada Marr (died 1150) was', undefined, '1150'],
  ['Ada Marr (fl. 1120–1150) was', undefined, undefined],
  ['Ada Marr was mayor of Leeds (1920–1924)', undefined, undefined],
])('life dates of "%s"', (text, born, died) => {
  const life = lifeDates({ text, start: 0, end: text.length });
  expect([life.born?.value, life.died?.value]).toEqual([born, died]);
});

test('44 BC is shown as such and sorts before AD 14', () => {
  const [bc, ad] = ['-0043-03-15', '0014'].map(parseEdtf);
  expect(describeTime(bc)).toBe('15 March 44 BC');
  expect(boundsOf(bc).latest).toBeLessThan(boundsOf(ad).earliest);
});

test('whatever is read is valid EDTF by an independent parser, and round-trips', () => {
  const word = fc.oneof(
    fc.integer({ min: 0, max: 2100 }).map(String),
    fc.integer({ min: 0, max: 32 }).map(String),
    fc.constantFrom(
      ...'February May Dec. to – or BC AD c. until 1920s 3rd century years later age of the next day'.split(' '),
    ),
  );
  let valued = 0;
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), (words) => {
    const { value } = lastTime(`Ada (1871–1950) was born. On {31 January 1900} she left. {${words.join(' ')}}`);
    if (value === null) return;
    valued++;
    expect(toEdtf(parseEdtf(value))).toBe(value);
    for (const end of value.split('/')) if (end !== '..') expect(edtf(end).edtf).toBe(end);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(valued).toBeGreaterThan(1000);
});
