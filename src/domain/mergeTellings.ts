import { groupBy, maxBy } from './collections';
import type { Person } from './identity';
import { compareText, digest } from './ids';
import { compareTellings, peopleIn, type Telling } from './tellings';
import { boundsOf, parseEdtf, type Day, type TimeValue } from './time';

export interface FactTime {
  edtf: string;
  value: TimeValue;
  /** An open end is bounded by the life, and is infinite only where that is unknown. */
  earliest: Day;
  latest: Day;
  inferred: boolean;
}

/** One fact, however many sentences tell it. */
export interface MergedFact {
  id: string;
  /** In the order of telling. */
  tellings: Telling[];
  /** The telling with the highest confidence. */
  surest: Telling;
  time: FactTime | undefined;
}

/** Tellings can be one fact only if they agree in this. */
export function mergeKey(telling: Telling): string {
  return [...peopleIn(telling), telling.placeId, telling.type].join();
}

function boundsOfEdtf(edtf: string | null | undefined): { earliest: Day; latest: Day } {
  const value = parseEdtf(edtf ?? '');
  return value ? boundsOf(value) : { earliest: -Infinity, latest: Infinity };
}

function timeOf(edtf: string, tellings: Telling[], people: Person[]): FactTime {
  const value = parseEdtf(edtf)!;
  const stated = boundsOf(value);
  const born = Math.max(...people.map((person) => boundsOfEdtf(person.born).earliest));
  const died = Math.min(...people.map((person) => boundsOfEdtf(person.died).latest));
  // A birth "before 1750" is not bounded by itself, and a life that contradicts the range bounds nothing.
  const earliest = !value.start && born <= stated.latest ? born : stated.earliest;
  const latest = !value.end && died >= stated.earliest ? died : stated.latest;
  const isBounded = earliest !== stated.earliest || latest !== stated.latest;
  return {
    edtf,
    value,
    earliest,
    latest,
    inferred: isBounded || tellings.every((telling) => telling.edtf !== edtf || telling.timeInferred),
  };
}

/** Joins tellings of the same people, place and type where one time lies within the other. The more precise time stands. */
export function mergeTellings(tellings: Telling[], people: Map<string, Person>): MergedFact[] {
  return [...groupBy(tellings, mergeKey)].flatMap(([key, group]) => {
    const finite = (day: Day): Day => Math.max(-1e9, Math.min(1e9, day));
    const times = [...groupBy(group, (telling) => telling.edtf ?? '')]
      .map(([edtf, told]) => ({ edtf, told, ...boundsOfEdtf(edtf) }))
      .sort(
        (a, b) =>
          finite(a.latest) - finite(a.earliest) - (finite(b.latest) - finite(b.earliest)) ||
          compareText(a.edtf, b.edtf),
      );

    const kept: typeof times = [];
    for (const time of times) {
      const inner = kept.find(({ earliest, latest }) => earliest >= time.earliest && latest <= time.latest);
      if (inner) inner.told = inner.told.concat(time.told);
      else kept.push(time);
    }
    return kept.map(({ edtf, told }): MergedFact => {
      const surest = maxBy(told.sort(compareTellings), (telling) => telling.confidence)!;
      const present = peopleIn(surest).map((id) => people.get(id)!);
      const id = `${surest.type ? 'activity' : 'interaction'}:${digest(key, edtf)}`;
      return { id, tellings: told, surest, time: edtf ? timeOf(edtf, told, present) : undefined };
    });
  });
}
