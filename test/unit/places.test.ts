import { readFileSync } from 'node:fs';
import { Gazetteer, NAMES_FILE } from '../../src/places/gazetteer';
import { Geocoder } from '../../src/places/geocoder';
import { findLine } from '../../src/places/sortedLines';

const gazetteer = new Gazetteer();

function locate(names, { others = [], year = undefined } = {}) {
  const [place, ...containers] = names.split(' < ').map((text) => ({ text, start: 0, end: text.length }));
  return new Geocoder(gazetteer, [...names.split(' < '), ...others]).locate(place, containers, year);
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
