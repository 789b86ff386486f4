import { kilometres, type Coordinates } from './distance';
import { subjectId } from './identity';
import { compareText } from './ids';
import type { FactTime, MergedFact } from './mergeTellings';
import { compareTellings, type Telling } from './tellings';
import { firstDay, isApproximate, lastDay, yearOf, type Day } from './time';

export interface Transition {
  nextId: string;
  /** Assumed where the two times overlap. */
  order: 'certain' | 'assumed';
  gapYears: number;
  /** Only between two places located to the town. */
  km: number | null;
}

export interface Step {
  id: string;
  sequence: number;
  transition: Transition | null;
}

/** The days within which a fact starts. "Until 1940" is placed by the one date that it gives. */
function onset({ value }: FactTime): { from: Day; to: Day } {
  const point = (value.start ?? value.end)!;
  return { from: firstDay(point), to: lastDay(point) };
}

function stage({ surest }: MergedFact): number {
  if (surest.type === 'death') return surest.role === 'burial' ? 3 : 2;
  return surest.type === 'birth' ? 0 : 1;
}

/** Birth first and death last, then the order of telling, a person's own biography before others'. */
function byConvention(facts: MergedFact[]): MergedFact[] {
  const told = facts.map((fact) => {
    const own = fact.tellings.find((telling) => subjectId(telling.documentId) === telling.personId);
    return { fact, isOwn: Number(Boolean(own)), first: own ?? fact.tellings[0]! };
  });
  return told
    .sort(
      (a, b) =>
        stage(a.fact) - stage(b.fact) ||
        b.isOwn - a.isOwn ||
        compareTellings(a.first, b.first) ||
        compareText(a.fact.id, b.fact.id),
    )
    .map(({ fact }) => fact);
}

/** Repeatedly takes, of the facts that nothing left certainly precedes, the first by convention. */
function chronological(dated: MergedFact[]): MergedFact[] {
  const waiting = dated.map((fact, rank) => ({ fact, rank, ...onset(fact.time!) })).sort((a, b) => a.from - b.from);
  return dated.map(() => {
    let chosen = 0;
    for (let at = 0, limit = Infinity; at < waiting.length && waiting[at]!.from <= limit; at++) {
      limit = Math.min(limit, waiting[at]!.to);
      if (waiting[at]!.rank < waiting[chosen]!.rank) chosen = at;
    }
    return waiting.splice(chosen, 1)[0]!.fact;
  });
}

function transition(from: MergedFact, to: MergedFact): Transition {
  const [before, after] = [from.time!, to.time!];
  const leeway = isApproximate(before.value) || isApproximate(after.value) ? 10000 : 0;
  const isTown = (telling: Telling): telling is Telling & Coordinates => telling.pointPrecision === 'town';
  return {
    nextId: to.id,
    order: before.latest + leeway < after.earliest ? 'certain' : 'assumed',
    gapYears: Math.max(0, yearOf(onset(after).from) - yearOf(onset(before).from)),
    km: isTown(from.surest) && isTown(to.surest) ? Math.round(kilometres(from.surest, to.surest)) : null,
  };
}

/** One person's activities in order. Only dated ones have transitions; undated ones follow them, but for a birth. */
export function lifePath(activities: MergedFact[]): Step[] {
  const facts = byConvention(activities);
  const dated = chronological(facts.filter((fact) => fact.time));
  const undated = facts.filter((fact) => !fact.time);
  const ordered = [
    ...undated.filter((fact) => stage(fact) === 0),
    ...dated,
    ...undated.filter((fact) => stage(fact) > 0),
  ];
  return ordered.map((fact, sequence) => {
    const next = ordered[sequence + 1];
    return { id: fact.id, sequence, transition: fact.time && next?.time ? transition(fact, next) : null };
  });
}
