import { gzipSync } from 'node:zlib';
import path from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { daysInMonth, describeTime, toEdtf } from '../../src/domain/time';
import { csvLine } from '../../src/export/csv';
import { guardText, unguardText } from '../../src/export/spreadsheetText';
import { Gazetteer } from '../../src/places/gazetteer';
import { Buckets } from '../../src/sources/tables/buckets';
import { factRowReader } from '../../src/sources/tables/keyedRows';
import { readTable } from '../../src/sources/tables/readTable';
import { tableDocument } from '../../src/sources/tables/tableDocument';
import { readTime, rowTime } from '../../src/sources/tables/timeCell';
import { folderOf } from '../support/cli';

const gazetteer = new Gazetteer();
const SEEDED = { seed: 5, numRuns: 300 };

/** Each row's line, with its fact or the cause of its failure. */
async function read(content, options = {}, name = 'a.csv') {
  const table = await readTable(path.join(folderOf({ [name]: content }), name), options);
  const [found, readFactRow] = [[], factRowReader()];
  for await (const { line, cells } of table.rows) {
    try {
      found.push({ line, ...readFactRow(cells, table) });
    } catch (error) {
      found.push({ line, error: error.message });
    }
  }
  return found;
}

async function eventsOf(content) {
  const rows = (await read(content)).map(({ row }) => row);
  return tableDocument(gazetteer, 'table:test', rows).extraction.events;
}

describe('a time cell', () => {
  test.each([
    ['1924', '1924'],
    ['1924.0', '1924'],
    ['1,924', '1924'],
    ['1924-02-01', '1924-02-01'],
    ['1924-02-01T00:00:00Z', '1924-02-01'],
    ['1924/2/1', '1924-02-01'],
    ['19240201', '1924-02-01'],
    ['13/02/1924', '1924-02-13'],
    ['2/13/1924 12:00 AM', '1924-02-13'],
    ['2.2.1924', '1924-02-02'],
    ['02/1924', '1924-02'],
    ['1-Feb-1924', '1924-02-01'],
    ['February 1, 1924', '1924-02-01'],
    ['1914–18', '1914/1918'],
    ['the 1920s', '192X'],
    ['c. 520', '0520~'],
    ['15 March 44 BC', '-0043-03-15'],
    ['-0043', '-0043'],
    ['AD 32', '0032'],
    ['until 1920', '../1920'],
    ['World War I', '1914/1918'],
    ['two years later', null],
    ['March 31', null],
    ['18', null],
    ['45292', null],
    ['8818', null],
  ])('%s is %s', (cell, value) => expect(readTime(cell)).toBe(value));

  test.each([
    ['01/02/1924', '--date-order'],
    ['01.02.1924', '--date-order'],
    ['13/02/24', 'century'],
    ['1-Feb-24', 'century'],
    ['19 August 14', 'century'],
    ['1923-02-29', 'not a day'],
    ['1923-01-45', 'not a day'],
    ['1923-13-01', 'no month 13'],
    ['-44', '44 BC'],
    ['1930-1920', 'ends before'],
  ])('%s is refused', (cell, cause) => expect(() => readTime(cell)).toThrow(cause));

  test('follows the order that the user names', () => {
    expect([readTime('01/02/1924', 'dmy'), readTime('01/02/1924', 'mdy')]).toEqual(['1924-02-01', '1924-01-02']);
    expect(() => readTime('13/02/1924', 'mdy')).toThrow('no month 13');
  });

  test.each([
    [{ start: '1905', end: 'May 1920' }, '1905/1920-05'],
    [{ start: '1905', end: 'present' }, '1905/..'],
    [{ end: '1905' }, '../1905'],
    [{ year: '1905', month: '2', day: '1' }, '1905-02-01'],
    [{ year: '1905', month: 'Feb' }, '1905-02'],
  ])('may be spread over %j', (values, value) => expect(rowTime(values).value).toBe(value));

  test('reads any day back, from EDTF and from words', () => {
    const days = fc
      .record({ year: fc.integer({ min: -999, max: 2100 }), month: fc.integer({ min: 1, max: 12 }), day: fc.nat(30) })
      .map((point) => ({ ...point, day: 1 + (point.day % daysInMonth(point.year, point.month)) }));
    fc.assert(
      fc.property(days, (point) => {
        const time = { start: point, end: point };
        expect([readTime(toEdtf(time)), readTime(describeTime(time))]).toEqual([toEdtf(time), toEdtf(time)]);
      }),
      SEEDED,
    );
  });
});

describe('a table', () => {
  const CLEAN = 'person,year,place,lat,lon\nZoë Marr,1897,Łódź,51.77,19.47\n';

  test.each([
    ['tabs', CLEAN.replaceAll(',', '\t')],
    ['semicolons and decimal commas', `sep=;\r\n${CLEAN.replaceAll(',', ';').replaceAll('.', ',')}`],
    ['a title and empty rows', `My notes, second draft\n\n,,,,\n${CLEAN},,,,\n\n`],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    [
      'other headers and padding',
      ' Full Name , Date ,Location,Latitude,Longitude,\r Zoë  Marr , "1897",Łódź ,51.77,19.47,',
    ],
    ['decomposed accents', CLEAN.normalize('NFD')],
  ])('reads the same with %s', async (_, content) => {
    expect((await read(content)).map(({ row }) => row)).toEqual([(await read(CLEAN))[0].row]);
  });

  test('may be packed, in another encoding, or under other headers', async () => {
    const content = gzipSync(Buffer.from('Wer;Wann;Ort\nZoë;1897;Köln\n', 'latin1'));
    const column = { person: 'Wer', time: 'Wann', place: 'Ort' };
    const [{ row }] = await read(content, { encoding: 'windows-1252', column }, 'a.csv.gz');
    expect(row).toMatchObject({ person: { name: 'Zoë' }, time: { value: '1897' }, place: { names: ['Köln'] } });
  });

  test.each([
    ['', 'is empty'],
    ['Wer,Wann,Ort\nAda,1897,Bonn\n', '--column person=HEADER. Its columns are: Wer, Wann, Ort'],
    ['person,year,Ort\nAda,1897,Bonn\n', '--column place=HEADER'],
    ['person,place,Place\nAda,Bonn,Rome\n', 'two columns named'],
    ['person,place\nAda,Bonn\n"Bob,Rome\nCy,Oslo\n', 'from line 3: a quotation mark'],
    [Buffer.from('person,place\nZoë,Bonn\n', 'latin1'), '--encoding'],
  ])('is refused with a cause: %#', (content, cause) => expect(read(content)).rejects.toThrow(cause));

  test('gives each bad row its line and cause', async () => {
    const found = await read(
      'person,place,activity,lat,lon,note\nAda,Bonn,,,,"two\nlines"\n\n,Bonn\nAda,N/A\nAda,Bonn,nap\nAda,Bonn,,95,7\nAda,Bonn,,50\nMarr, Ada,Bonn,,,,x\n',
    );
    expect(found.map(({ line, error }) => `${line} ${error?.slice(0, 22)}`)).toEqual([
      '2 undefined',
      '5 names no person',
      '6 names no place',
      '7 activity "nap" is none',
      '8 latitude "95" is not a',
      '9 has only one of latitu',
      '10 has 7 cells, and the h',
    ]);
  });

  test('gives spans that slice back to the text of its document', async () => {
    const rows = await read('person1,person2,time,place,sentence\n𠮷田,Ada,1931,Nara,\n𠮷田,Bob,,Kyoto,They met.\n');
    const { text, extraction } = tableDocument(
      gazetteer,
      't',
      rows.map(({ row }) => row),
    );
    const spans = extraction.interactions.flatMap(({ people, time, place, evidence }) =>
      [...people, time ?? [], place, evidence].flat(),
    );
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual([
      '𠮷田',
      'Ada',
      '1931',
      'Nara',
      '𠮷田 and Ada; 1931; Nara',
      '𠮷田',
      'Bob',
      'Kyoto',
      'They met.',
    ]);
  });

  test.each([
    ['Perth,Scotland,,,', { kind: 'town', country: 'GB' }],
    ['Perth,,GB,,', { kind: 'town', country: 'GB' }],
    ['Paris,,,33.66,-95.55', { kind: 'town', country: 'US' }],
    ['Paris,,,0,0', { kind: 'town', country: 'FR' }],
    ['Paris,,,10.5S,20.5E', { kind: 'site', name: 'Paris', country: null, latitude: -10.5, longitude: 20.5 }],
    [',,UnitedStates,40.1,-75.2', { kind: 'site', name: '40.1000, -75.2000', within: [{ id: 'country:US' }] }],
    [',,NA,,', { id: 'country:NA' }],
  ])('locates %s', async (cells, place) => {
    expect((await eventsOf(`person,place,region,country,lat,lon\nAda,${cells}\n`))[0].place).toMatchObject(place);
  });
});

test('rows are grouped alike in memory and on disk', async () => {
  const keys = fc.array(fc.constantFrom('00a', '00b', '7fa', 'ffc'), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(keys, fc.constantFrom(1, 60, 1e6), async (added, held) => {
      const buckets = new Buckets(held);
      added.forEach((key, index) => buckets.add(key, `é\n${index}`));
      const found = [];
      for await (const { prefix, groups } of buckets.read())
        found.push(...[...groups].filter(([key]) => key.startsWith(prefix)));
      buckets.close();
      const expected = [...new Set(added)].map((key) => [
        key,
        added.flatMap((one, at) => (one === key ? `é\n${at}` : [])),
      ]);
      expect(found.sort()).toEqual(expected.sort());
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

describe('a CSV cell', () => {
  test.each(['=1+1', ' =1', '+1', '@A1', '-0043', '1897-06', '1897-06-01', '0520', '1e5', 'May 22', "'=1"])(
    '%s is marked as text',
    (text) => expect(guardText(text)).toBe(`'${text}`),
  );

  test('is left alone where a spreadsheet leaves it', () => {
    expect(csvLine(['1897', '1914/1918', "'s-Hertogenbosch", 'May Sinclair', -43, null, false])).toBe(
      "1897,1914/1918,'s-Hertogenbosch,May Sinclair,-43,,false",
    );
  });

  test('comes back whole through another reader, and never starts a formula', () => {
    const text = fc.string({ unit: fc.constantFrom(...'=-+@\'",;\t\r\n 01a'), maxLength: 6 });
    fc.assert(
      fc.property(fc.array(text, { minLength: 2, maxLength: 4 }), (cells) => {
        const [row] = Papa.parse(csvLine(cells), { delimiter: ',', newline: '\n' }).data;
        expect(row.map(unguardText)).toEqual(cells);
        expect(row.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
      }),
      SEEDED,
    );
  });
});
