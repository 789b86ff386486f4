import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { Gazetteer } from '../../src/places/gazetteer';
import { Geocoder } from '../../src/places/geocoder';
import { addDump } from '../../src/places/geonames/addDump';
import { folderOf, jsonLines, lifepaths } from '../support/cli';

jest.setTimeout(120_000);

function row(id, name, others, latitude, longitude, feature, lands, population = 0) {
  const [country, region = '', county = ''] = lands.split('.');
  const place = [id, name, name, others, latitude, longitude, ...feature.split('.'), country, '', region, county];
  return `${[...place, '', '', population, '', 0, 'UTC', '2020-01-01'].join('\t')}\n`;
}

const DUMP =
  row(90000001, 'Marrbach', 'Alt-Marrbach', 48.4, 11.7, 'P.PPL', 'DE.02') +
  row(90000002, 'Holtstein Castle', '', 47.6, 10.7, 'S.CSTL', 'DE.02') +
  row(90000003, 'Leeds Ropeworks', '', 53.8, -1.55, 'S.MFG', 'GB.ENG') +
  row(2867714, 'Munich', '', 48.137, 11.575, 'P.PPLA', 'DE.02', 1260391);
const BORN = 'Ada Marr was born in Marrbach, Bavaria, in 1880.';

describe('an added GeoNames dump', () => {
  const locate = (dumps, ...names) => {
    const [span, ...containers] = names.map((text) => ({ text, start: 0, end: text.length }));
    return new Geocoder(new Gazetteer(dumps), names).locate(span, containers);
  };

  test('adds hamlets and sites, and leaves known places as they were', async () => {
    const dumps = folderOf();
    await addDump(path.join(folderOf({ 'DE.txt': DUMP }), 'DE.txt'), dumps);
    expect(locate(dumps, 'Alt-Marrbach', 'Bavaria')).toMatchObject({ id: 'geonames:90000001', kind: 'town' });
    expect(locate(dumps, 'Holtstein Castle')).toMatchObject({ pointPrecision: 'site', latitude: 47.6 });
    for (const name of ['Munich', 'Leeds Ropeworks']) expect(locate(dumps, name)).toEqual(locate(null, name));
  });

  test('finds every place of a dump that fills many buckets', async () => {
    const dumps = folderOf();
    const rows = Array.from({ length: 3000 }, (_, n) => row(90001000 + n, `Märr ${n}`, '', 48, 11, 'P.PPL', 'DE.02'));
    await addDump(path.join(folderOf({ 'many.txt': rows.join('') }), 'many.txt'), dumps);
    const gazetteer = new Gazetteer(dumps);
    const found = rows.map((_, n) => gazetteer.lookUp(`Marr ${n}`).map(({ entry }) => entry.geonamesId));
    expect(found).toEqual(rows.map((_, n) => [90001000 + n]));
  });

  test('is read from a zip archive, past its readme', async () => {
    const zip = readFileSync('test/support/geonames.zip');
    const dumps = folderOf();
    await addDump(path.join(folderOf({ 'DE.zip': zip }), 'DE.zip'), dumps);
    expect(locate(dumps, 'Marrbach', 'Bavaria').latitude).toBe(48.4);
    const cut = path.join(folderOf({ 'DE.zip': zip.subarray(0, 100) }), 'DE.zip');
    await expect(addDump(cut, dumps)).rejects.toThrow(/DE\.zip: /);
  });

  test.each([
    [DUMP.slice(0, -40), /DE\.txt:4: has \d+ tab-separated columns/],
    [DUMP.replace('47.6', '47,6'), /DE\.txt:2: has "47,6" as its latitude/],
    ['', /holds no towns/],
  ])('that is broken is refused, and the earlier one stays (%#)', async (text, message) => {
    const dumps = folderOf();
    await addDump(path.join(folderOf({ 'DE.txt': DUMP }), 'DE.txt'), dumps);
    await expect(addDump(path.join(folderOf({ 'DE.txt': text }), 'DE.txt'), dumps)).rejects.toThrow(message);
    expect(readdirSync(dumps)).toEqual(['DE']);
    expect(locate(dumps, 'Marrbach', 'Bavaria').kind).toBe('town');
  });

  test('makes ingest read stored documents again', async () => {
    const files = folderOf({ 'marrbach.txt': DUMP, 'a.jsonl': jsonLines([{ title: 'Ada Marr', text: BORN }]) });
    const ingest = async () => (await lifepaths(['ingest', path.join(files, 'a.jsonl')])).stderr;
    await ingest();
    await lifepaths(['gazetteer', 'add', path.join(files, 'marrbach.txt')]);
    try {
      expect((await lifepaths(['gazetteer', 'status'])).lines).toMatchObject([{ name: 'marrbach', places: 4 }]);
      expect(await ingest()).toContain('stored 1');
      const { lines } = await lifepaths(['cypher', 'MATCH (p:Place {name: "Marrbach"}) RETURN p.id AS id']);
      expect(lines).toEqual([{ id: 'geonames:90000001' }]);
    } finally {
      expect((await lifepaths(['gazetteer', 'remove', 'marrbach'])).status).toBe(0);
    }
  });
});

describe('a Nominatim server', () => {
  const hamlet = (name, lat, importance = 0.2) => ({
    osm_type: 'node',
    osm_id: Math.round(10 * lat),
    lat: String(lat),
    lon: '11.7',
    category: 'place',
    place_rank: 20,
    importance,
    namedetails: { name },
    address: { state: 'Bavaria', country_code: 'de' },
  });
  const ANSWERS = {
    Marrbach: [hamlet('Marrbach', 48.4)],
    Holtbach: [hamlet('Holtbach', 47.6), hamlet('Holtbach', 50.2, 0.18)],
    Orrbach: [hamlet('Orrbach Street Garage', 48.4)],
  };
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://localhost');
    requests.push({ url, agent: request.headers['user-agent'], at: Date.now() });
    if (url.pathname !== '/search') response.end('<html>');
    else response.end(JSON.stringify(ANSWERS[url.searchParams.get('q').split(',')[0]]));
  });
  const address = () => `http://127.0.0.1:${server.address().port}`;
  const documents = [...Object.keys(ANSWERS), 'Munich', 'Marrbach'].map((town, id) => ({
    id: `n${id}`,
    title: 'Ada Marr',
    text: BORN.replace('Marrbach', town),
  }));
  const extract = (url, cache) =>
    lifepaths(['extract', '--format', 'jsonl', '--workers', '2', '--nominatim', url], {
      input: jsonLines(documents),
      env: { LIFEPATHS_HOME: cache, LIFEPATHS_CACHE: cache, LIFEPATHS_NOMINATIM_RATE: '4' },
    });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close());

  test('is asked once for each unresolved name, at one rate across processes, and trusted only when clear', async () => {
    const cache = folderOf();
    const [first, second] = await Promise.all([extract(address(), cache), extract(address(), cache)]);
    expect(first.lines.map(({ events }) => events[0].place)).toMatchObject([
      { id: 'osm:node/484', kind: 'town', resolvedBy: 'nominatim', within: [{ name: 'Bavaria' }, { name: 'Germany' }] },
      { latitude: null },
      { latitude: null },
      { geonamesId: 2867714 },
      { id: 'osm:node/484' },
    ]);
    expect(second.stdout).toBe(first.stdout);
    expect(requests.map(({ url }) => url.searchParams.get('countrycodes'))).toEqual(['de', 'de', 'de']);
    expect(requests[0].agent).toMatch(/^lifepaths/);
    // A lower bound, which a busy machine cannot break.
    for (const index of [1, 2]) expect(requests[index].at - requests[index - 1].at).toBeGreaterThan(240);
  });

  test('that answers with something else fails the documents that need it', async () => {
    const { status, stderr, lines } = await extract(`${address()}/wiki`, folderOf());
    expect([status, lines.map(({ id }) => id)]).toEqual([1, ['n3']]);
    expect(stderr).toContain('its answer is not a list of places');
  });
});
