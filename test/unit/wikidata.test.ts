import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { boundsOf, parseEdtf, toEdtf, yearOf } from '../../src/domain/time';
import { dumpEntries, entitiesIn } from '../../src/wikidata/dumpEntries';
import { readItem } from '../../src/wikidata/item';
import { idIn, LINKABLE, needed } from '../../src/wikidata/selection';
import { IdSet } from '../../src/wikidata/idSet';
import { Targets } from '../../src/wikidata/targets';
import { readTime } from '../../src/wikidata/time';
import { folderOf } from '../support/cli';
import { dumpOf, entity, JULIAN, snak, timeOf } from '../support/wikidata';

describe('times', () => {
  test.each([
    ['+1867-11-07', 11, '1867-11-07', 'day'],
    ['+00000001867-11-07', 14, '1867-11-07', 'day'],
    ['+1867-11-01', 10, '1867-11', 'month'],
    ['+1867-01-01', 9, '1867', 'year'],
    ['+1867-00-00', 11, '1867', 'year'],
    ['-0044-03-15', 11, '-0043-03-15', 'day'],
    ['-0001-00-00', 9, '0000', 'year'],
    ['+1700-02-29', 11, '1700-02', 'month'],
    ['+1925-00-00', 8, '192X', 'decade'],
    ['+1900-00-00', 7, '18XX', 'century'],
    ['+1901-00-00', 7, '19XX', 'century'],
    ['-0450-00-00', 7, '-0499/-0400', 'century'],
    ['-0425-00-00', 8, '-0428/-0419', 'decade'],
    ['+2000-00-00', 6, '1001/2000', 'millennium'],
  ])('%s at precision %i is %s', (date, precision, edtf, named) => {
    const time = readTime({ time: `${date}T00:00:00Z`, precision });
    expect([toEdtf(time.value), time.precision]).toEqual([edtf, named]);
  });

  test('a Julian date stays as written, and a geological age is left out', () => {
    const time = readTime(timeOf('1564-04-23', { calendarmodel: JULIAN }));
    expect([toEdtf(time.value), time.calendar]).toEqual(['1564-04-23', 'julian']);
    expect(readTime({ time: '-13798000000-00-00T00:00:00Z', precision: 3 })).toBeUndefined();
  });

  test('any date gives valid EDTF, whose years hold it', () => {
    const parts = [fc.integer({ min: -9999, max: 9999 }), fc.nat(13), fc.nat(32), fc.integer({ min: 6, max: 14 })];
    const check = (year, month, day, precision) => {
      fc.pre(year !== 0);
      const [mm, dd] = [month, day].map((part) => String(part).padStart(2, '0'));
      const { value } = readTime({ time: `${year}-${mm}-${dd}T00:00:00Z`, precision });
      const { earliest, latest } = boundsOf(parseEdtf(toEdtf(value)));
      // The last year of a century by Wikidata's count is the first of the next by EDTF's.
      const own = year < 0 ? year + 1 : year - Number(precision === 7 && year % 100 === 0);
      expect([yearOf(earliest) <= own, own <= yearOf(latest)]).toEqual([true, true]);
    };
    fc.assert(fc.property(...parts, check), { seed: 1, numRuns: 500 });
  });
});

describe('an item', () => {
  const withClaims = (claims) => readItem({ ...entity('Q1', 'Ada'), claims });
  const born = (...statements) => toEdtf(withClaims({ P569: statements }).born.value);
  const said = (date, rank, qualifiers?) => ({ mainsnak: snak(timeOf(date)), rank, qualifiers });

  test('takes the finest date of the best rank', () => {
    expect(born(said('1870', 'normal'), said('1870-03-04', 'normal'), said('1871-01-02', 'deprecated'))).toBe(
      '1870-03-04',
    );
    expect(born(said('1870-03-04', 'normal'), said('1869', 'preferred'))).toBe('1869');
    expect(born(said('0520', 'normal', { P1480: [snak({ id: 'Q5727902' })] }))).toBe('0520~');
  });

  test('reads old ids and unknown ends, and leaves out unknown values', () => {
    const party = { mainsnak: snak({ 'numeric-id': 7 }), qualifiers: { P582: [{ snaktype: 'somevalue' }] } };
    expect(withClaims({ P102: [party, { mainsnak: { snaktype: 'novalue' } }] }).claims).toEqual([
      { property: 'P102', target: 'Q7', rank: 'normal', end: 'unknown' },
    ]);
  });

  test.each([
    [
      { latitude: 1, longitude: 350 },
      { latitude: 1, longitude: -10 },
    ],
    [{ latitude: 1, longitude: 2, globe: 'http://www.wikidata.org/entity/Q405' }, undefined],
    [
      { latitude: '1.5', longitude: '2' },
      { latitude: 1.5, longitude: 2 },
    ],
    [{ latitude: 95, longitude: 2 }, undefined],
  ])('has only a point on Earth: %j', (value, point) => {
    expect(withClaims({ P625: [{ mainsnak: snak(value) }] }).point).toEqual(point);
  });

  test('without an English label is named by the common one, its article or its id', () => {
    const name = (fields) => readItem({ id: 'Q1', ...fields }).name;
    const sitelinks = { enwiki: { title: 'Page' } };
    expect([{ labels: { mul: { value: 'All' } }, sitelinks }, { labels: [], sitelinks }, {}].map(name)).toEqual([
      'All',
      'Page',
      'Q1',
    ]);
  });
});

test('the tests on raw text miss nothing that is kept, however the JSON is spelt', () => {
  const title = fc.constantFrom('Ada Marr', 'Zoë "Z" Ré/x', undefined);
  const fields = fc.record(
    { title, geonames: fc.subarray([11, 22, 33]), P31: fc.constantFrom('Q5', 'Q55'), born: fc.constant('1870') },
    { requiredKeys: [] },
  );
  const selections = [LINKABLE, needed({ ids: [], titles: ['Zoë "Z" Ré/x'], geonamesIds: [22] })];
  const check = (chosen, isEscaped, isIdLast) => {
    const { id, ...rest } = entity('Q9', 'Name', { P131: isIdLast ? 'Q8' : [], ...chosen });
    const plain = JSON.stringify(isIdLast ? { ...rest, id } : { id, ...rest });
    const text = isEscaped ? plain.replaceAll('ë', '\\u00eb').replaceAll('/', '\\/').replaceAll('":', '": ') : plain;
    expect(idIn(text)).toBe('Q9');
    const missed = selections.filter((one) => one.keeps(readItem(JSON.parse(text))) && !one.mayKeep(text));
    expect(missed).toEqual([]);
  };
  fc.assert(fc.property(fields, fc.boolean(), fc.boolean(), check), { seed: 1, numRuns: 300 });
});

test('passes over a dump find exactly the items that claims lead to, in any order', () => {
  const pointers = fc.array(fc.array(fc.integer({ min: 1, max: 14 }), { maxLength: 2 }), {
    minLength: 12,
    maxLength: 12,
  });
  const check = (lists, root) => {
    const items = lists.map((list, at) => ({ id: `Q${at + 1}`, claims: list.map((id) => ({ target: `Q${id}` })) }));
    const reachable = new Set([items[root]]);
    for (const { claims } of reachable)
      for (const { target } of claims) items.filter(({ id }) => id === target).forEach((item) => reachable.add(item));

    const targets = new Targets([items[root].id]);
    const found = [];
    do {
      for (const [position, item] of items.entries()) {
        if (targets.isSought(item.id) && found.push(item)) targets.found(item, position);
        if (!targets.remainAfter(position)) break;
      }
    } while (targets.startNextPass());
    expect([new Set(found), found.length]).toEqual([reachable, reachable.size]);
  };
  fc.assert(fc.property(pointers, fc.nat(11), check), { seed: 1, numRuns: 300 });
});

test('a set of ids holds what a Set would', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'delete'), fc.constantFrom('Q1', 'Q32', 'Q33', 'Q9000000')));
  const check = (changes) => {
    const [ids, plain] = [new IdSet(), new Set()];
    for (const [change, id] of changes) {
      for (const set of [ids, plain]) set[change](id);
      expect([ids.size, ids.has(id)]).toEqual([plain.size, plain.has(id)]);
    }
  };
  fc.assert(fc.property(steps, check), { seed: 1, numRuns: 50 });
});

describe('a file of entities', () => {
  const two = [entity('Q1', 'Zoë'), entity('Q2', 'Two')];
  const reply = { entities: { Q1: two[0], Q2: two[1], '-1': { title: 'Nobody', missing: '' } } };
  async function read(content) {
    const entities = [];
    for await (const { text } of dumpEntries(path.join(folderOf({ file: content }), 'file'))) entities.push(text);
    return entities.map((text) => JSON.parse(text));
  }

  test.each([
    ['a dump', dumpOf(two)],
    ['a dump saved on Windows', `\uFEFF${dumpOf(two).replaceAll('\n', '\r\n')}`],
    ['JSON Lines', two.map((one) => JSON.stringify(one)).join('\n\n')],
    ['lines cut from a dump', two.map((one) => `${JSON.stringify(one)},\n`).join('')],
    ['a list on one line', JSON.stringify(two)],
    ['an indented list', JSON.stringify(two, null, 2)],
    ['an API reply', JSON.stringify(reply)],
    ['an indented API reply', JSON.stringify(reply, null, 2)],
  ])('may be %s', async (_, content) => expect(await read(content)).toEqual(two));

  test('is refused wherever it is cut', async () => {
    const dump = dumpOf(two).trim();
    for (let length = 0; length < dump.length; length += 3)
      await expect(read(dump.slice(0, length))).rejects.toThrow(/cut off|holds no entities/);
  });
});

test("the examples' file names only example lives, and every item that it points at", () => {
  const items = entitiesIn(JSON.parse(readFileSync('examples/wikidata.json', 'utf8'))).map(readItem);
  const ids = items.map(({ id }) => id);
  expect(items.flatMap(({ claims }) => claims.filter(({ target }) => !ids.includes(target)))).toEqual([]);
  const people = items.filter(({ born }) => born);
  expect(people).toHaveLength(20);
  for (const { wikipediaTitle, born, died } of people) {
    const file = wikipediaTitle.normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '-').toLowerCase();
    const text = readFileSync(`examples/${file}.md`, 'utf8');
    for (const part of [`wikipedia: ${wikipediaTitle}\n`, born.value.start.year, died.value.start.year])
      expect(text).toContain(String(part));
  }
});
