import { readFileSync } from 'node:fs';
import { fold } from '../domain/names';
import type { Place } from '../domain/facts';
import { packagePath } from '../packagePath';

/** A place of the gazetteer. */
export interface Entry extends Place {
  /** Tripled for a capital, and quartered for a city's district. For a region or country, the sum of its towns. */
  population: number;
  /** For an area without borders, such as an island or a historical region: its reach in kilometres. */
  radius?: number;
  /** The entries that contain it, from the smallest to the country. */
  within: Entry[];
}

/** A line of the entries file. The parent is given by the offset of its line. */
export type EntryLine = [
  id: string,
  name: string,
  kind: 'country' | 'region' | 'town',
  country: string,
  latitude: number | null,
  longitude: number | null,
  population: number,
  parent: number | null,
  more?: Pick<Entry, 'wikidataId' | 'radius'>,
];

/** A line of the names file, which is sorted by name: the entries with that main name, and with that other name. */
export type NameLine = [key: string, main: number[], other: number[]];

export const ENTRIES_FILE = packagePath('dist/gazetteer/entries.jsonl');
export const NAMES_FILE = packagePath('dist/gazetteer/names.jsonl');
const NEWLINE = 10;

export function placeKey(name: string): string {
  return fold(name)
    .replace(/^the /, '')
    .replace(/\b(?:st|ste|sankt|sainte)\b/g, 'saint')
    .replace(/^ft /, 'fort ')
    .replace(/^mt /, 'mount ');
}

/** Searches the prebuilt files in place, so that opening costs only reading them. */
export class Gazetteer {
  private readonly entries = readFileSync(ENTRIES_FILE);
  private readonly names = readFileSync(NAMES_FILE);
  private readonly seen = new Map<number, Entry>();

  lookUp(name: string): { entry: Entry; isMainName: boolean }[] {
    const key = placeKey(name);
    let [low, high] = [0, this.names.length];
    while (low < high) {
      const start = this.names.lastIndexOf(NEWLINE, Math.max(0, ((low + high) >> 1) - 1)) + 1;
      const end = this.names.indexOf(NEWLINE, start);
      const [found, main, other] = JSON.parse(this.names.toString('utf8', start, end)) as NameLine;
      if (found === key)
        return [...main, ...other].map((at, index) => ({ entry: this.entryAt(at), isMainName: index < main.length }));
      if (found < key) low = end + 1;
      else high = start;
    }
    return [];
  }

  private entryAt(offset: number): Entry {
    const known = this.seen.get(offset);
    if (known) return known;
    const line = this.entries.toString('utf8', offset, this.entries.indexOf(NEWLINE, offset));
    const [id, name, kind, country, latitude, longitude, population, parentOffset, more] = JSON.parse(
      line,
    ) as EntryLine;
    const parent = parentOffset === null ? undefined : this.entryAt(parentOffset);
    const entry: Entry = {
      id,
      name,
      kind,
      country,
      latitude,
      longitude,
      pointPrecision: latitude === null ? null : kind,
      ...(kind === 'town' && { geonamesId: Number(id.split(':')[1]) }),
      ...more,
      population,
      within: parent ? [parent, ...parent.within] : [],
    };
    // Only containers are kept: they are few, and every town asks for them.
    if (kind !== 'town') this.seen.set(offset, entry);
    return entry;
  }
}
