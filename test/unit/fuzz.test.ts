import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { LifepathsError } from '../../src/domain/errors';
import { describeTime, parseEdtf, toEdtf } from '../../src/domain/time';
import { dateInField, lifeDates } from '../../src/extraction/dates/lifeDates';
import { datesOfSentences } from '../../src/extraction/visits/visitDates';
import { splitWords } from '../../src/extraction/words';
import { pageParameters, toConnection } from '../../src/loaders/paging';
import { unbzip2 } from '../../src/sources/bzip2';
import { readBook } from '../../src/sources/prose/book';
import { readHtml } from '../../src/sources/prose/htmlPage';
import { readMarkdown } from '../../src/sources/prose/markdown';
import { readTable } from '../../src/sources/tables/readTable';
import { readTime as readTimeCell } from '../../src/sources/tables/timeCell';
import { readDump } from '../../src/sources/wikipedia/dump';
import { readWikitext } from '../../src/sources/wikitext/readWikitext';
import { readTime as readWikidataTime } from '../../src/wikidata/time';
import { dumpOf, fileOf } from '../support/sources';

/** FUZZ=100 makes a long run. */
const runs = (count) => ({ seed: 8, numRuns: count * Number(process.env.FUZZ ?? 1) });
const textOf = (pieces, maxLength = 25) =>
  fc.string({ unit: fc.constantFrom(...pieces.split('¦')), maxLength, size: 'max' });

/** A refusal is an answer. Any other error is a bug. */
function refused(error) {
  if (!(error instanceof LifepathsError)) throw error;
}

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    return refused(error);
  }
}

function expectEdtf(value) {
  const parsed = parseEdtf(value);
  expect(parsed && toEdtf(parsed)).toBe(value);
}

const SHARED = ' ¦\n¦\n\n¦\r\n¦Ada Marr¦1900¦,¦"¦\x01¦\x02¦\x03¦&#1;¦&#2;¦&#3;¦&amp;¦😀¦\ud83d¦(¦)';
const PAGE = 'https://en.wikipedia.org/wiki/';

test.each([
  [
    'Markdown',
    readMarkdown,
    `---\n¦\n---\n¦+++\n¦title: ¦a = ¦*a¦# ¦- ¦> ¦[¦]¦](${PAGE}Paris)¦](${PAGE}A%02%)¦![¦{{¦}}¦{%¦%}¦alt="¦<b>¦*¦[^1]¦\`¦|`,
  ],
  [
    'HTML',
    readHtml,
    `<p>¦</p>¦<h1>¦<title>¦<td>¦<tr>¦<th>Born</th>¦<br>¦<a href="${PAGE}Paris">¦<a href="${PAGE}A%03%">¦</a>¦<img alt="¦">¦<¦<!--¦<div id="mw-content-text">¦<table class="infobox">¦<link rel="canonical" href="${PAGE}A">`,
  ],
  [
    'a book',
    (text, kind) => readBook(`${text}[Illustration]`, kind),
    '*** START OF THE PROJECT GUTENBERG X ***¦END OF PROJECT GUTENBERG¦Title: ¦Produced by¦[Footnote 1:¦[¦]¦_',
  ],
  [
    'wikitext',
    (text) => readWikitext(text, 'Ada Marr'),
    '[[¦]]¦{{¦}}¦|¦{{ill|¦{{sortname|¦{{frac|¦{{dob|¦9=¦==¦<ref>¦{{Infobox|birth_date=¦|birth_place=',
  ],
])('whatever is broken in %s, links are stretches of the text, and their marks are gone', (_, read, pieces) => {
  const check = (source, kind) => {
    const { text = '', links = [] } = unlessRefused(() => read(source, kind)) ?? {};
    expect([...text].filter((character) => character < '\x04')).toEqual([]);
    links.forEach(({ start, end }, index) => {
      expect((links[index - 1]?.end ?? 0) <= start && start < end && end <= text.length).toBe(true);
    });
  };
  fc.assert(fc.property(textOf(`${pieces}¦${SHARED}`), fc.constantFrom('biography', 'travelogue'), check), runs(300));
});

describe('dates', () => {
  const dateLike = textOf(
    '0¦00¦1¦2¦12¦29¦31¦99¦1900¦2000¦0000¦9999¦ ¦ ¦-¦–¦/¦.¦, ¦s¦th¦ century¦February ¦May ¦Dec ¦ BC¦AD ¦c. ¦ or ¦ to ¦X¦~¦..¦died ',
    8,
  );

  test('what parses as EDTF is written back alike, and can be described', () => {
    const edtfLike = textOf('1900¦0000¦-0043¦190X¦19XX¦-¦-02¦-13¦-00¦-29¦-31¦/¦..¦~', 5);
    const check = (text) => {
      const value = parseEdtf(text);
      if (!value) return;
      expectEdtf(toEdtf(value));
      expect(describeTime(value)).not.toMatch(/undefined|NaN|null/);
    };
    fc.assert(fc.property(edtfLike, check), runs(2000));
  });

  test('a lead, an infobox and a cell give valid EDTF or nothing', () => {
    const check = (text) => {
      const { born, died } = lifeDates({ text: `Ada (${text}) was`, start: 0, end: 0 });
      const field = dateInField({ text, start: 0, end: text.length });
      const cell = unlessRefused(() => readTimeCell(text));
      for (const value of [born?.value, died?.value, field?.value, cell]) if (value) expectEdtf(value);
    };
    fc.assert(fc.property(dateLike, check), runs(2000));
  });

  test('a visit has valid EDTF or nothing, whatever the day of writing', () => {
    const diary = textOf(
      'We left ¦on 31 June¦February 29¦3–9 May 1896¦9-3 Dec¦0 May¦ 1900-13-45¦ in 1066¦ next day¦ today¦ yesterday¦. ¦\n\n',
      10,
    );
    const check = (text, written) => {
      const dates = datesOfSentences({ text, words: splitWords(text), mentions: [] }, written);
      for (const date of dates.values()) {
        expect(text.slice(date.start, date.end)).toBe(date.text);
        if (date.value) expectEdtf(date.value);
      }
    };
    fc.assert(fc.property(diary, dateLike, check), runs(500));
  });

  test('a Wikidata time gives valid EDTF or nothing', () => {
    const part = fc.constantFrom('00', '01', '02', '13', '29', '31', '99');
    const year = fc.oneof(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -10_100, max: 10_100 }));
    const check = (written, month, day, precision, approximate) => {
      const read = readWikidataTime({ time: `${written}-${month}-${day}T00:00:00Z`, precision }, approximate);
      if (read) expectEdtf(toEdtf(read.value));
    };
    fc.assert(fc.property(year, part, part, fc.integer({ min: -1, max: 15 }), fc.boolean(), check), runs(1000));
  });
});

test('a dump that is cut anywhere gives its whole pages, then one failure', async () => {
  const dump = dumpOf(['Ada', 'Bo', 'Cy'].map((name) => [name, `${name} & <b>co</b> lived.`])).trim();
  const check = async (cut, split) => {
    const kept = dump.slice(0, cut);
    const chunks = [kept.slice(0, split), kept.slice(split)].map((text) => ({ text, bytesRead: 0 }));
    const items = await Readable.from(readDump({ file: 'a.xml', size: 0 }, chunks, { allPages: true })).toArray();
    const whole = ['Ada', 'Bo', 'Cy'].slice(0, kept.split('</page>').length - 1);
    expect(items.map((item) => item.title ?? typeof item.error)).toEqual([...whole, 'string']);
  };
  await fc.assert(fc.asyncProperty(fc.nat(dump.length - 1), fc.nat(dump.length), check), runs(200));
});

test('bzip2 data with a changed byte is refused, or unpacks to the same text', async () => {
  const packed = readFileSync('test/fixtures/multistream.xml.bz2');
  const unpack = (bytes, split) => buffer(unbzip2([bytes.subarray(0, split), bytes.subarray(split)]));
  const whole = await unpack(packed, 1);
  const at = fc.integer({ min: 1, max: packed.length - 1 });
  const check = async (changed, byte, split) => {
    const unpacked = await unpack(Buffer.from(packed).fill(byte, changed, changed + 1), split).catch(refused);
    expect(unpacked?.equals(whole)).not.toBe(false);
  };
  await fc.assert(fc.asyncProperty(at, fc.nat(255), at, check), runs(40));
});

test('a broken table is refused, or its rows come with rising line numbers', async () => {
  const check = async (body) => {
    const file = fileOf('a.csv', `person,time,place\n${body}`);
    const rows = await readTable(file, {})
      .then((table) => Readable.from(table.rows).toArray())
      .catch(refused);
    rows?.forEach(({ line }, index) => expect(line).toBeGreaterThan(rows[index - 1]?.line ?? 1));
  };
  await fc.assert(fc.asyncProperty(textOf('a¦,¦;¦\t¦"¦""¦\n¦\r¦\r\n¦ ¦\ufeff¦\0'), check), runs(60));
});

test('a cursor gives back its key and id, to its own list only', () => {
  const part = fc.oneof(fc.string({ unit: 'binary' }), fc.integer());
  const check = (key, id, junk) => {
    const after = toConnection({ total: 1, items: [{ key, node: { id } }] }, 1, 'people').pageInfo.endCursor;
    expect(pageParameters({ first: 1, after }, 'people')).toEqual({ limit: 2, afterKey: key, afterId: id });
    for (const other of [after, Buffer.from(junk).toString('base64url'), junk])
      expect(() => pageParameters({ first: 1, after: other }, 'places')).toThrow(/not a cursor of places/);
  };
  fc.assert(fc.property(fc.oneof(part, fc.array(part)), fc.string({ unit: 'binary' }), fc.json(), check), runs(100));
});
