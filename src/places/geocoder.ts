import { maxBy } from '../domain/collections';
import { kilometres, type Coordinates } from '../domain/distance';
import type { Place, PlaceSpan, Span } from '../domain/facts';
import { digest } from '../domain/ids';
import { singleSpaced } from '../domain/text';
import { WIDE_AREAS } from './aliases';
import { placeKey, type Entry, type Gazetteer } from './gazetteer';
import { isCommonName, townsInName } from './townsInName';

interface Candidate {
  entry: Entry;
  /** About log10 of the population, less for a lesser name. */
  weight: number;
}

const WIDE_KEYS = new Set(WIDE_AREAS.map(placeKey));
const COUNTRY_BONUS = 2;
/** Above this log population, a place is named out of all proportion to its size. */
const FAMOUS_SIZE = 5;
const OTHER_NAME_PENALTY = 0.8;
// Namesakes are commoner in biographies written in English than their size suggests.
const ENGLISH_SPEAKING = new Set(['GB', 'IE', 'US', 'CA', 'AU', 'NZ']);
const COUNTRY_SUPPORT = 1.6;
const REGION_SUPPORT = 1.2;
/** Below this score, or this near to a distant rival, a name is left without coordinates. */
const LEAST_SCORE = 4.3;
const LEAST_MARGIN = 0.35;
const NEARBY_KM = 100;
const NEW_WORLD = new Set(['US', 'CA', 'AU', 'NZ']);
const NEW_WORLD_SETTLED = 1560;

function isNear(a: Place, b: Place): boolean {
  return a.latitude !== null && b.latitude !== null && kilometres(a as Coordinates, b as Coordinates) < NEARBY_KM;
}

function holds(outer: Entry, inner: Entry): boolean {
  return (
    inner.within.some(({ id }) => id === outer.id) ||
    (outer.kind === 'town' && inner.kind === 'town' && isNear(outer, inner))
  );
}

function toPlace(entry: Entry): Place {
  const { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId } = entry;
  return { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId };
}

/** Resolves the place names of one document, each in the light of the others. */
export class Geocoder {
  private readonly candidatesByName = new Map<string, Candidate[]>();
  /** For each country and region, the names of the document that probably lie in it. */
  private readonly support = new Map<string, Map<string, number>>();

  constructor(
    private readonly gazetteer: Gazetteer,
    documentNames: string[],
  ) {
    for (const name of new Set(documentNames)) {
      const direct = this.candidates(name);
      const candidates = direct.length ? direct : this.candidatesInName(name);
      const total = candidates.reduce((sum, { weight }) => sum + 10 ** weight, 10 ** 4);
      for (const { entry, weight } of candidates) {
        for (const { id } of [entry, ...entry.within].slice(-3)) {
          const shares = this.support.get(id) ?? new Map<string, number>();
          this.support.set(id, shares.set(name, (shares.get(name) ?? 0) + 10 ** weight / total));
        }
      }
    }
  }

  /** `containers` are the larger places that the sentence names, smallest first. */
  locate(span: Span, containers: Span[], year?: number): PlaceSpan {
    const name = singleSpaced(span.text.replace(/\u00AD|-\r?\n(?=\p{Ll})/gu, ''));
    const names = [name, ...containers.map((container) => container.text)];
    const chain =
      this.candidates(name).length || !name.includes(',') ? names : [...name.split(/, ?/), ...names.slice(1)];
    const isInstitution = isCommonName(chain[0]!) && chain.length === 1;
    const entry = isInstitution ? undefined : this.choose(chain, this.candidates(chain[0]!), year);
    if (entry) return { ...span, containers, ...toPlace(entry), within: entry.within.map(toPlace) };

    const named = chain
      .slice(1)
      .map((outer, index) => this.choose(chain.slice(index + 1), this.candidates(outer), year));
    const stated = named.find(Boolean);
    const implied = stated?.kind === 'town' ? undefined : this.choose(chain, this.candidatesInName(chain[0]!), year);
    const parent = implied ?? stated;
    const town = parent?.kind === 'town' ? parent : undefined;
    return {
      ...span,
      containers,
      id: `site:${digest(placeKey(name), parent?.id)}`,
      name,
      kind: 'site',
      country: parent?.country ?? null,
      latitude: town?.latitude ?? null,
      longitude: town?.longitude ?? null,
      pointPrecision: town ? 'town' : null,
      within: parent ? [parent, ...parent.within].map(toPlace) : [],
    };
  }

  private candidates(name: string): Candidate[] {
    let candidates = this.candidatesByName.get(name);
    if (!candidates) {
      const found = WIDE_KEYS.has(placeKey(name)) ? [] : this.gazetteer.lookUp(name);
      // A name that a region shares with its chief town means the town.
      const namesTown = (region: Entry): boolean =>
        found.some(
          ({ entry }) =>
            entry.kind === 'town' && entry.population > region.population / (holds(region, entry) ? 20 : 4),
        );
      candidates = found.map(({ entry, isMainName }) => {
        const size = Math.log10(entry.population + 500);
        const fame = Math.max(0, size - FAMOUS_SIZE);
        const bonus = entry.kind === 'country' ? COUNTRY_BONUS : entry.kind === 'region' && namesTown(entry) ? -4 : 0;
        const familiar = ENGLISH_SPEAKING.has(entry.country!) ? 0.3 : 0;
        return { entry, weight: size + fame + bonus + familiar - (isMainName ? 0 : OTHER_NAME_PENALTY) };
      });
      this.candidatesByName.set(name, candidates);
    }
    return candidates;
  }

  /** The places that an institution's name points to, as "University of Leeds" does. */
  private candidatesInName(name: string): Candidate[] {
    for (const { town, doubt } of townsInName(name)) {
      const candidates = this.candidates(town);
      if (candidates.length) return candidates.map(({ entry, weight }) => ({ entry, weight: weight - doubt }));
    }
    return [];
  }

  /** The best candidate for the first name of a chain in which each name lies inside the next. */
  private choose(
    [name, ...outerNames]: string[],
    candidates: Candidate[],
    year: number | undefined,
  ): Entry | undefined {
    const containers = outerNames
      .map((outer) => this.candidates(outer))
      .filter((found) => found.some(({ weight }) => weight > LEAST_SCORE));
    const supportFor = (place: Entry | undefined): number => {
      const shares = place && this.support.get(place.id);
      let total = 0;
      for (const [other, share] of shares ?? []) if (other !== name && (total += share) > 2) return 1;
      return Math.sqrt(total / 2);
    };
    const scored = candidates.flatMap(({ entry, weight }) => {
      const inside = containers.filter((found) => found.some((outer) => holds(outer.entry, entry))).length;
      // Borders move, so a well-known town outweighs a container that does not hold it today.
      const stated = inside ? 3 * inside : containers.length ? -2.2 : 0;
      const lineage = [entry, ...entry.within];
      const context =
        COUNTRY_SUPPORT * supportFor(lineage.at(-1)) +
        REGION_SUPPORT * Math.max(supportFor(lineage.at(-2)), supportFor(lineage.at(-3)));
      const tooEarly = year !== undefined && year < NEW_WORLD_SETTLED && NEW_WORLD.has(entry.country!);
      return tooEarly ? [] : [{ entry, score: weight + stated + context }];
    });
    const best = maxBy(scored, ({ score }) => score);
    if (!best || best.score < LEAST_SCORE) return undefined;
    const isRival = (entry: Entry): boolean =>
      entry !== best.entry && !isNear(entry, best.entry) && !holds(entry, best.entry) && !holds(best.entry, entry);
    return scored.some(({ entry, score }) => score > best.score - LEAST_MARGIN && isRival(entry))
      ? undefined
      : best.entry;
  }
}
