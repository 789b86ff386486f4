import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Gazetteer, NAMES_FILE } from '../../src/places/gazetteer';
import { Geocoder } from '../../src/places/geocoder';
import { findLine } from '../../src/places/sortedLines';

const gazetteer = new Gazetteer(null);

function locate(names, { others = [], year = undefined, link = undefined, text = '' } = {}) {
  const [place, ...containers] = names.split(' < ').map((text) => ({ text, start: 0, end: text.length }));
  return new Geocoder(gazetteer, [...names.split(' < '), ...others], text).locate({ ...place, link }, containers, year);
}

test.each([
  ['Perth < Scotland', {}, { name: 'Perth', country: 'GB' }],
  ['Perth', {}, { country: 'AU' }],
  ['Paris, Texas', {}, { country: 'US', kind: 'town' }],
  ['Cambridge', { others: ['Boston', 'Massachusetts'] }, { country: 'US' }],
  ['Cambridge', { others: ['London', 'England'] }, { country: 'GB' }],
  ['Syracuse', { year: -387 }, { country: 'IT' }],
  ['Petrograd', {}, { geonamesId: 498817 }],
  ['St Petersburg', {}, { geonamesId: 498817 }],
  ['Norway', {}, { kind: 'country', pointPrecision: 'country', wikidataId: 'Q20' }],
  ['University of Leeds', {}, { kind: 'site', country: 'GB', pointPrecision: 'town' }],
  ['Holt Works < Ohio', {}, { kind: 'site', country: 'US', latitude: null }],
  ['Oklahoma', {}, { name: 'Oklahoma', kind: 'region' }],
  ['New York', {}, { name: 'New York City' }],
  ['Soviet Union', {}, { country: null, latitude: null }],
  ['Springfield', {}, { latitude: null }],
  ['Congress', {}, { latitude: null }],
])('%s with %j', (names, context, expected) => {
  expect(locate(names, context)).toMatchObject(expected);
});

test('a site is identified by its name and its nearest resolved container', () => {
  const [leeds, again, york] = [
    'Town Hall < Leeds',
    'the town hall < Leeds < England',
    'Town Hall < York < England',
  ].map((names) => locate(names));
  expect(again.id).toBe(leeds.id);
  expect(york.id).not.toBe(leeds.id);
  expect(leeds.within.map(({ kind }) => kind)).toEqual(['town', 'region', 'region', 'country']);
});

test('the search finds names all through the index, its two ends too', () => {
  const index = readFileSync(NAMES_FILE);
  const lines = index.toString().trimEnd().split('\n');
  for (const line of [...lines.filter((_, index) => index % 997 === 0), lines.at(-1)]) {
    expect(JSON.stringify(findLine(index, JSON.parse(line)[0]))).toBe(line);
  }
  for (const absent of ['', '0', 'zzzzzz', '𠮷']) expect(gazetteer.lookUp(absent)).toEqual([]);
});

test.each([
  ['London < Ontario', {}, { country: 'CA', resolvedBy: 'container' }],
  ['Birmingham', { others: ['Tuscaloosa', 'Montgomery', 'Alabama'] }, { country: 'US', resolvedBy: 'context' }],
  ['Birmingham', {}, { country: 'GB', resolvedBy: 'name' }],
  ['Breslau < Germany', {}, { name: 'Wrocław', country: 'PL' }],
  ['Brest < Soviet Union', {}, { country: 'BY', resolvedBy: 'container' }],
  ['Provence', {}, { id: 'area:FR.provence', kind: 'region', pointPrecision: 'region' }],
  ['Sicily', {}, { kind: 'region', country: 'IT' }],
  ['Richmond < Yorkshire', {}, { country: 'GB', latitude: expect.closeTo(54.4, 0) }],
  ['Holt Works < Suffolk < England', {}, { kind: 'site', pointPrecision: 'region' }],
  ['Duchy of Milan', {}, { country: 'IT', latitude: null }],
  ['Opera House', { others: ['Sydney', 'Australia'] }, { latitude: null }],
  ['Oxford Street', { others: ['Sydney'] }, { latitude: null }],
  ['British Empire', {}, { country: null }],
  ['Adelaide Oval', {}, { country: 'AU' }],
  ['Long Xuyên', {}, { within: [{ name: expect.stringContaining('An Giang') }, { name: 'Vietnam' }] }],
  ['village', { others: ['Oklahoma City'] }, { latitude: null, resolvedBy: null }],
])('%s with %j', (names, context, expected) => {
  expect(locate(names, context)).toMatchObject(expected);
});

test.each([
  ['Yale', {}, 'New Haven', 'knownSite'],
  ['Arsenal F.C.', {}, 'London', 'knownSite'],
  ['Harvard Forestry Club', { others: ['Boston'] }, 'Cambridge', 'nameOfSite'],
  ['La Scala < Lyon', {}, 'Lyon', 'container'],
  ['1924 Summer Olympics', {}, 'Paris', 'knownSite'],
  ['Olympics', { year: 1936, text: 'She was a figure skater.' }, 'Garmisch-Partenkirchen', 'knownSite'],
  ['Parliament', { text: 'Ann Holt (born 1950) is a New Zealand politician.' }, 'Wellington', 'capital'],
  ['Ohio Senate', {}, 'Columbus', 'capital'],
  ['New York State Senate', {}, 'Albany', 'capital'],
  ['Brazilian Senate', { year: 1920 }, 'Rio de Janeiro', 'capital'],
  ['Brazilian Senate', { year: 1990 }, 'Brasília', 'capital'],
  ['Parliament', { others: ['Bergen', 'Tromsø', 'Norway'] }, 'Oslo', 'capital'],
])('the site %s with %j stands in %s', (names, context, town, resolvedBy) => {
  const site = locate(names, context);
  expect([site.kind, site.within[0]?.name, site.resolvedBy]).toEqual(['site', town, resolvedBy]);
});

test.each([
  ['Perth', 'Perth, Scotland', { country: 'GB', resolvedBy: 'link' }],
  ['Cambridge', 'Cambridge, Massachusetts', { country: 'US', kind: 'town', resolvedBy: 'link' }],
  ['Cambridge', 'Cambridge', { country: 'GB', kind: 'town' }],
  ['Georgia', 'Georgia (country)', { id: 'country:GE' }],
  ['Georgia', 'Georgia (U.S. state)', { id: 'region:US.GA' }],
  ['New York', 'New York (state)', { id: 'region:US.NY' }],
  ['Washington', 'Washington, D.C.', { geonamesId: 4140963 }],
  ['Halle', 'Halle (Saale)', { name: 'Halle (Saale)' }],
  ['Yale', 'Yale University', { name: 'Yale University', kind: 'site', pointPrecision: 'town' }],
  ['Paris', 'Paris, Yukon', { country: 'CA', kind: 'site', latitude: null }],
  ['Trinity College', 'Trinity College, Cambridge', { kind: 'site', pointPrecision: 'town' }],
])('%s linked to %s', (name, link, expected) => {
  expect(locate(name, { link, others: ['Boston', 'Massachusetts'] })).toMatchObject({ ...expected, link });
});

test('a link to something else does not identify the place', () => {
  const place = locate('Germany', { link: 'Weimar Republic' });
  expect([place.id, place.link]).toEqual(['country:DE', undefined]);
});

test('a renamed town is one place, with each name as written', () => {
  const [old, later] = [locate('Petrograd', { year: 1916 }), locate('Leningrad', { year: 1930 })];
  expect([old.id, old.text, later.text]).toEqual([later.id, 'Petrograd', 'Leningrad']);
});

test('a village resolves among its neighbours, and not alone', () => {
  expect(locate('Gordes', { others: ['Cavaillon', 'Avignon', 'Apt'] })).toMatchObject({ kind: 'town', country: 'FR' });
  expect(locate('Gordes').latitude).toBeNull();
});

test('any name gives a consistent place, whatever the order of the others', () => {
  const word = fc.constantFrom(...'Perth, York New of South University FC Senate Ohio constructor ( ) 1924'.split(' '));
  const name = fc.oneof(
    fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' ')),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(name, fc.array(name, { maxLength: 5 }), fc.option(name, { nil: undefined }), (text, others, link) => {
      const place = locate(text, { others, link });
      expect(place.latitude === null).toBe(place.pointPrecision === null);
      expect(place.country === null).toBe(place.resolvedBy === null);
      expect(locate(text, { others: others.toReversed(), link }).id).toBe(place.id);
    }),
    { seed: 7, numRuns: 500 },
  );
});
