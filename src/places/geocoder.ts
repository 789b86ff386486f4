import { maxBy } from '../domain/collections';
import type { Place, PlaceSpan, Span } from '../domain/facts';
import { digest } from '../domain/ids';
import { singleSpaced } from '../domain/text';
import { bearersOf, placesInName, type Candidate } from './candidates';
import { holds, isNear } from './containment';
import { placeKey, type Entry, type Gazetteer } from './gazetteer';
import { Surroundings } from './surroundings';
import { isCommonName } from './townsInName';

/** Below this score, or this near to a distant rival, a name is left without coordinates. */
const LEAST_SCORE = 4.3;
const LEAST_MARGIN = 0.35;
const NEW_WORLD = new Set(['US', 'CA', 'AU', 'NZ']);
const NEW_WORLD_SETTLED = 1560;

function toPlace(entry: Entry): Place {
  const { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId } = entry;
  return { id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId };
}

/** Resolves the place names of one document, each in the light of the others. */
export class Geocoder {
  private readonly candidatesByName = new Map<string, Candidate[]>();
  private readonly surroundings = new Surroundings();
  private readonly populations = new Map<string, number>();

  constructor(
    private readonly gazetteer: Gazetteer,
    documentNames: (string | Span)[],
    readonly text = '',
  ) {
    for (const name of new Set(documentNames.map((name) => (typeof name === 'string' ? name : name.text)))) {
      if (!/\p{Lu}/u.test(name) || isCommonName(name)) continue;
      const direct = this.candidates(name);
      this.surroundings.add(name, direct.length ? direct : this.candidatesInName(name));
    }
  }

  /** The gazetteer's population of a place that `locate` returned, or of one in its `within`. A site has 0. */
  populationOf({ id }: Place): number {
    return this.populations.get(id) ?? 0;
  }

  /** `containers` are the larger places that the sentence names, smallest first. */
  locate(span: Span, containers: Span[], year?: number): PlaceSpan {
    const name = singleSpaced(span.text.replace(/\u00AD|-\r?\n(?=\p{Ll})/gu, ''));
    const names = [name, ...containers.map((container) => container.text)];
    const chain =
      this.candidates(name).length || !name.includes(',') ? names : [...name.split(/, ?/), ...names.slice(1)];
    const isCommonNoun = !/\p{Lu}/u.test(name);
    const isInstitution = (isCommonName(chain[0]!) || isCommonNoun) && chain.length === 1;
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
    if (!this.candidatesByName.has(name)) this.candidatesByName.set(name, bearersOf(this.gazetteer, name));
    return this.candidatesByName.get(name)!;
  }

  private candidatesInName(name: string): Candidate[] {
    return placesInName((part) => this.candidates(part), name);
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
    const scored = candidates.flatMap(({ entry, weight }) => {
      const inside = containers.filter((found) => found.some((outer) => holds(outer.entry, entry))).length;
      // Borders move, so a well-known town outweighs a container that does not hold it today.
      const stated = inside ? 3 * inside : containers.length ? -2.2 : 0;
      const context = this.surroundings.support(name!, entry);
      const tooEarly = year !== undefined && year < NEW_WORLD_SETTLED && NEW_WORLD.has(entry.country!);
      return tooEarly ? [] : [{ entry, score: weight + stated + context }];
    });
    const best = maxBy(scored, ({ score }) => score);
    if (!best || best.score < LEAST_SCORE) return undefined;
    for (const { id, population } of [best.entry, ...best.entry.within]) this.populations.set(id, population);
    const isRival = (entry: Entry): boolean =>
      entry !== best.entry && !isNear(entry, best.entry) && !holds(entry, best.entry) && !holds(best.entry, entry);
    return scored.some(({ entry, score }) => score > best.score - LEAST_MARGIN && isRival(entry))
      ? undefined
      : best.entry;
  }
}
