/** Adds the project's own tables to the gazetteer. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { maxBy } from '../../src/domain/collections';
import { kilometres } from '../../src/domain/distance';
import { landId, placeKey } from '../../src/places/gazetteer';
import type { GeoNamesRow } from '../../src/places/geonames/row';
import type { IndexWriter } from './indexWriter';

type TownsByCountry = Map<string, GeoNamesRow[]>;

// An area's fame is not in its towns: mountains and national parks have few.
const LEAST_AREA_POPULATION = 150_000;
export const COMPACT_KM = 80;
/** A well-known site counts as if so many training documents had taught it. */
const WELL_KNOWN = 7;

function rowsOf<Row extends string[]>(file: string): Row[] {
  const lines = readFileSync(path.join(__dirname, file), 'utf8').match(/^[^#\r\n].*/gm) ?? [];
  return lines.map((line) => line.split('|') as Row);
}

export function addAreas(index: IndexWriter, towns: TownsByCountry): void {
  for (const [spellings, parent, centre, reach] of rowsOf<[string, string, string, string]>('areas.txt')) {
    const [latitude, longitude] = centre.split(' ').map(Number) as [number, number];
    const [names, country, radius] = [spellings.split('; '), parent.slice(0, 2), Number(reach)];
    const inside = towns.get(country)!.filter((town) => kilometres(town, { latitude, longitude }) < radius);
    const people = inside.reduce((sum, town) => sum + town.population, 0);
    const population = Math.max(LEAST_AREA_POPULATION, Math.round(people / 4));
    const id = `area:${country}.${placeKey(names[0]!).replaceAll(' ', '-')}`;
    const more = { radius, ...(radius <= COMPACT_KM && { isCompact: true }) };
    index.add(
      [id, names[0]!, 'region', country, latitude, longitude, population, index.offsetOf(landId(parent)), more],
      names,
    );
  }
}

export function addSites(index: IndexWriter, towns: TownsByCountry): void {
  for (const [name, land, sites] of rowsOf<[string, string, string]>('sites.txt')) {
    const [country, region] = land.split('.');
    const inLand = towns.get(country!)!.filter((town) => !region || town.admin1Code === region);
    const named = inLand.filter((town) => town.name === name);
    const town = maxBy(
      named.length ? named : inLand.filter(({ otherNames }) => otherNames.includes(name)),
      ({ population }) => population,
    );
    if (!town) throw new Error(`sites.txt: the gazetteer has no ${name} in ${land}`);
    for (const site of sites.split('; '))
      index.teach(site.replace(/^U(?= of )|(?<= )U$/, 'University'), `geonames:${town.geonameId}`, WELL_KNOWN);
  }
  for (const [name, id, documents] of rowsOf<[string, string, string]>('learnt.txt'))
    index.teach(name, id, Number(documents));
}
