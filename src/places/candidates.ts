import { WIDE_AREAS } from './aliases';
import { holds } from './containment';
import { placeKey, type Entry, type Gazetteer } from './gazetteer';
import { townsInName } from './townsInName';

/** A place that a name may mean, or in which the site of that name may stand. */
export interface Candidate {
  entry: Entry;
  /** About log10 of the population, less for a lesser name. */
  weight: number;
}

const WIDE_KEYS = new Set(WIDE_AREAS.map(placeKey));
const COUNTRY_BONUS = 2;
/** Above this log population, a place is named out of all proportion to its size. */
const FAMOUS_SIZE = 5;
const OTHER_NAME_PENALTY = 0.8;
// Namesakes are commoner in texts written in English than their size suggests.
const ENGLISH_SPEAKING = new Set(['GB', 'IE', 'US', 'CA', 'AU', 'NZ']);

/** The places that bear a name. */
export function bearersOf(gazetteer: Gazetteer, name: string): Candidate[] {
  const found = WIDE_KEYS.has(placeKey(name)) ? [] : gazetteer.lookUp(name);
  // A name that a region shares with its chief town means the town.
  const namesTown = (region: Entry): boolean =>
    found.some(
      ({ entry }) => entry.kind === 'town' && entry.population > region.population / (holds(region, entry) ? 20 : 4),
    );
  return found.map(({ entry, isMainName }) => {
    const size = Math.log10(entry.population + 500);
    const fame = Math.max(0, size - FAMOUS_SIZE);
    const bonus = entry.kind === 'country' ? COUNTRY_BONUS : entry.kind === 'region' && namesTown(entry) ? -4 : 0;
    const familiar = ENGLISH_SPEAKING.has(entry.country!) ? 0.3 : 0;
    return { entry, weight: size + fame + bonus + familiar - (isMainName ? 0 : OTHER_NAME_PENALTY) };
  });
}

/** The places that an institution's name points to, as "University of Leeds" does. */
export function placesInName(bearers: (name: string) => Candidate[], name: string): Candidate[] {
  for (const { town, doubt } of townsInName(name)) {
    const candidates = bearers(town);
    if (candidates.length) return candidates.map(({ entry, weight }) => ({ entry, weight: weight - doubt }));
  }
  return [];
}
