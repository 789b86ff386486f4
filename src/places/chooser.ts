import { maxBy } from '../domain/collections';
import type { Candidate, Candidates } from './candidates';
import { holds, isNear } from './containment';
import { landsOf } from './formerStates';
import type { Entry } from './gazetteer';
import type { Surroundings } from './surroundings';
import { WEIGHTS } from './weights';

export interface Question {
  /** A name, then those of the larger places that are said to hold it. */
  chain: string[];
  year: number | undefined;
  /** The chain is a Wikipedia title, which is exact where a sentence is loose. */
  isTitle?: boolean;
  /** The first name is itself said to contain some place. */
  isContainer?: boolean;
}

export interface Choice extends Candidate {
  /** What decided: a container, the document's other places, or the name alone. */
  by: 'container' | 'context' | 'name';
}

/** Before these years, a name borrowed from the Old World cannot mean a town of these countries. */
const SETTLED: Record<string, number> = { US: 1560, CA: 1560, AU: 1770, NZ: 1770 };
/** Wikipedia gives the state in the title of all but the largest American towns. */
const BARE_TITLE_POPULATION = 250_000;
/** A title without a qualifier means the best-known bearer of the name, wherever the document is set. */
const BARE_TITLE_CONTEXT = 0.25;

function areRivals(a: Entry, b: Entry): boolean {
  return a.id !== b.id && !isNear(a, b) && !holds(a, b) && !holds(b, a);
}

function isLand({ entry, isSeat }: Candidate): boolean {
  return !isSeat && (entry.kind === 'region' || entry.kind === 'country');
}

/** As a container, "Yukon" is the territory and not one of the small towns of that name. */
function asContainers(candidates: Candidate[]): Candidate[] {
  const least = candidates.some(isLand) ? WEIGHTS.leastBesideRegion : WEIGHTS.leastContainer;
  return candidates.flatMap((candidate) => {
    if (isLand(candidate)) return { ...candidate, weight: Math.max(candidate.weight, WEIGHTS.landAsContainer) };
    return candidate.weight > least ? candidate : [];
  });
}

/** Weighs a name's candidates against its containers, its era and the document's other places. */
export class Chooser {
  constructor(
    private readonly candidates: Candidates,
    private readonly surroundings: Surroundings,
  ) {}

  /** Undefined when no candidate is likely, or when two distant ones are. */
  choose(question: Question, all: Candidate[]): Choice | undefined {
    const candidates = question.isContainer && all.some(isLand) ? asContainers(all) : all;
    const { chain, year = Infinity, isTitle } = question;
    const isBareTitle = isTitle && chain.length === 1;
    const fits = candidates.map(({ entry }) => this.fit(entry, chain.slice(1)));
    // London, Ontario is not London, however famous that is.
    const isOneInside = candidates.some(
      ({ isObscure }, index) => !isObscure && fits[index]! >= WEIGHTS.insideContainer,
    );
    const scored = candidates.flatMap((candidate, index) => {
      const { entry, weight, isSeat } = candidate;
      const stated = fits[index]!;
      if (year < (SETTLED[entry.country!] ?? -Infinity) || (stated < 0 && (isTitle || isSeat || isOneInside)))
        return [];
      if (isBareTitle && !isSeat && entry.kind === 'town' && entry.country === 'US')
        if (entry.population < BARE_TITLE_POPULATION && candidates.length > 1) return [];
      const context = this.surroundings.support(chain[0]!, entry) * (isBareTitle ? BARE_TITLE_CONTEXT : 1);
      return [{ candidate, stated, score: weight + stated + context + (isTitle ? 1 : 0) }];
    });
    const best = maxBy(scored, ({ score }) => score);
    if (!best || best.score < WEIGHTS.leastScore) return undefined;
    const rivals = scored.filter(
      ({ candidate }) =>
        (best.candidate.isObscure ?? !candidate.isObscure) && areRivals(candidate.entry, best.candidate.entry),
    );
    if (rivals.some(({ score }) => score > best.score - WEIGHTS.leastMargin)) return undefined;

    const { entry, weight } = best.candidate;
    const suffices =
      weight >= WEIGHTS.leastScore &&
      candidates.every((other) => other.weight <= weight - WEIGHTS.leastMargin || !areRivals(other.entry, entry));
    // "Chelsea" is the district itself rather than something in London.
    const bearer = best.candidate.isSeat
      ? scored.find(({ candidate }) => !candidate.isSeat && holds(entry, candidate.entry))
      : undefined;
    return { ...(bearer ?? best).candidate, by: best.stated > 0 ? 'container' : suffices ? 'name' : 'context' };
  }

  /** How well a place agrees with the containers that are named for it. Those that mean nothing to us count for nothing. */
  private fit(entry: Entry, containers: string[]): number {
    let [agreement, objection] = [0, 0];
    for (const name of containers) {
      const [outers, lands] = [asContainers(this.candidates.of(name)), landsOf(name)];
      if (outers.some((outer) => holds(outer.entry, entry))) agreement += WEIGHTS.insideContainer;
      else if (lands?.includes(entry.country!)) agreement += outers.length ? WEIGHTS.onceInCountry : WEIGHTS.onceInside;
      else if (
        outers.some((outer) => isLand(outer) && outer.entry.kind === 'region' && outer.entry.country! in SETTLED)
      )
        objection = WEIGHTS.outsideState;
      else if (lands ?? outers.some(({ weight }) => weight >= WEIGHTS.leastScore))
        objection ||= WEIGHTS.outsideContainer;
    }
    return agreement || objection;
  }
}
