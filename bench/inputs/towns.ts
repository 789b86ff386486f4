import { readFileSync } from 'node:fs';
import { unique } from '../../src/domain/collections';
import type { Place } from '../../src/domain/facts';
import { ENTRIES_FILE, Gazetteer, toPlace, type Entry, type EntryLine } from '../../src/places/gazetteer';

export interface Town {
  entry: Entry;
  place: Place;
  within: Place[];
}

const TOWNS = 60_000;
/** Biographies favour these over cities with more people. */
const HUBS = 'London GB,New York City US,Paris FR,Berlin DE,Los Angeles US,Rome IT,Moscow RU,Vienna AT'.split(',');

let loaded: Town[] | undefined;

function load(): Town[] {
  const gazetteer = new Gazetteer(null);
  const lines = readFileSync(ENTRIES_FILE, 'utf8').trimEnd().split('\n');
  const largest = lines
    .map((line) => JSON.parse(line) as EntryLine)
    .filter(([, , kind]) => kind === 'town')
    .sort((a, b) => b[6] - a[6])
    .slice(0, TOWNS)
    .map(([, name, , country]) => `${name} ${country}`);
  const entries = unique([...HUBS, ...largest]).flatMap(
    (key) => gazetteer.townIn(key.slice(0, -3), key.slice(-2)) ?? [],
  );
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
    .filter(({ within }) => within.length && within.every(({ kind }) => kind !== 'town'))
    .map((entry) => ({ entry, place: toPlace(entry), within: entry.within.map(toPlace) }));
}

/** Real towns of the gazetteer, the most written about first. */
export function towns(): Town[] {
  return (loaded ??= load());
}
