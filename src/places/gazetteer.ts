import { readFileSync } from 'node:fs';
import path from 'node:path';
import { maxBy } from '../domain/collections';
import { fold } from '../domain/names';
import type { Place } from '../domain/facts';
import { packagePath } from '../packagePath';
import { addedDumps, DumpIndex, dumpsFolder, type PlaceLine } from './geonames/dumpIndex';
import { findLine, lineAt } from './sortedLines';

/** A place of the gazetteer. */
export interface Entry extends Place {
  /** Tripled for a capital, and quartered for a city's district. For a region or country, the sum of its towns. */
  population: number;
  /** For an area without borders, such as an island or a historical region: its reach in kilometres. */
  radius?: number;
  /** For a region or a country: it is so small that its middle stands for any place in it. */
  isCompact?: boolean;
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
  more?: Pick<Entry, 'wikidataId' | 'radius' | 'isCompact'>,
];

/** A line of the names file, which is sorted by name: the entries with that main name, and with that other name. */
export type NameLine = [key: string, main: number[], other: number[], taught?: [entry: number, documents: number][]];

export interface Match {
  entry: Entry;
  /** The name is the entry's main one, another of its names, or that of a known site in it. */
  match: 'main' | 'other' | 'seat';
  /** In how many training documents the name meant this entry. */
  taught: number;
  /** It comes from a dump that the user added. */
  isAdded?: boolean;
}

export const ENTRIES_FILE = packagePath('dist/gazetteer/entries.jsonl');
export const NAMES_FILE = packagePath('dist/gazetteer/names.jsonl');

/** The id of a country or region with a GeoNames code such as "US" or "US.OH". */
export function landId(code: string): string {
  return `${code.includes('.') ? 'region' : 'country'}:${code}`;
}

// No name's key has these signs.
export const landKey = (code: string): string => `@${code}`;
export const capitalKey = (id: string): string => `#${id}`;

export function placeKey(name: string): string {
  return fold(name)
    .replace(/^the /, '')
    .replace(/\b(?:st|ste|sankt|sainte)\b/g, 'saint')
    .replace(/^ft /, 'fort ')
    .replace(/^mt /, 'mount ');
}

export function toPlace(entry: Entry): Place {
  const { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId } = entry;
  return { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId };
}

/** Searches the prebuilt files in place, so that opening costs only reading them. */
export class Gazetteer {
  private readonly entries = readFileSync(ENTRIES_FILE);
  private readonly names = readFileSync(NAMES_FILE);
  private readonly seen = new Map<number, Entry>();
  private readonly dumps: DumpIndex[];

  /** `added` is the folder of the user's GeoNames dumps, or null for the built-in places alone. */
  constructor(added: string | null = dumpsFolder()) {
    this.dumps = added === null ? [] : addedDumps(added).map(({ name }) => new DumpIndex(path.join(added, name)));
  }

  lookUp(name: string): Match[] {
    const key = placeKey(name);
    const matches = new Map(this.builtIn(key).map((match) => [match.entry.id, match]));
    for (const line of this.dumps.flatMap((dump) => dump.lookUp(key))) {
      const entry = this.addedEntry(line);
      if (entry && !matches.has(entry.id))
        matches.set(entry.id, { entry, match: line[1] ? 'main' : 'other', taught: 0, isAdded: true });
    }
    return [...matches.values()];
  }

  private addedEntry([, , geonamesId, name, kind, lands, latitude, longitude, population]: PlaceLine):
    Entry | undefined {
    const codes = lands.split('.');
    const parent = this.land(lands) ?? this.land(codes.slice(0, 2).join('.')) ?? this.land(codes[0]);
    if (!parent) return undefined;
    const [id, country, within] = [`geonames:${geonamesId}`, parent.country, [parent, ...parent.within]];
    return { id, name, kind, country, latitude, longitude, pointPrecision: kind, geonamesId, population, within };
  }

  private builtIn(key: string): Match[] {
    const [, main = [], other = [], lessons] = findLine<NameLine>(this.names, key) ?? [];
    const taught = new Map(lessons);
    return [...new Set([...main, ...other, ...taught.keys()])].map((at, index) => ({
      entry: this.entryAt(at),
      match: index < main.length ? 'main' : index < main.length + other.length ? 'other' : 'seat',
      taught: taught.get(at) ?? 0,
    }));
  }

  /** The country or region with a GeoNames code. */
  land(code: string | undefined): Entry | undefined {
    return code === undefined ? undefined : this.filedAt(landKey(code));
  }

  /** Today's capital of a country or a first-level region. */
  capitalOf(land: Entry): Entry | undefined {
    return this.filedAt(capitalKey(land.id));
  }

  /** The largest town of this name in a country. */
  townIn(name: string, country: string): Entry | undefined {
    const towns = this.lookUp(name).filter(
      ({ entry, match }) => match !== 'seat' && entry.kind === 'town' && entry.country === country,
    );
    return maxBy(towns, ({ entry }) => entry.population)?.entry;
  }

  private filedAt(key: string): Entry | undefined {
    const offset = findLine<NameLine>(this.names, key)?.[1][0];
    return offset === undefined ? undefined : this.entryAt(offset);
  }

  private entryAt(offset: number): Entry {
    const known = this.seen.get(offset);
    if (known) return known;
    const [id, name, kind, country, latitude, longitude, population, parentOffset, more] = lineAt<EntryLine>(
      this.entries,
      offset,
    );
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

let current: { dumps: string; gazetteer: Gazetteer } | undefined;

/** One gazetteer serves a thread, until the user adds or removes a dump. */
export function currentGazetteer(): Gazetteer {
  const dumps = JSON.stringify(addedDumps());
  if (current?.dumps !== dumps) current = { dumps, gazetteer: new Gazetteer() };
  return current.gazetteer;
}
