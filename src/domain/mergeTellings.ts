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
  role: Telling['role'];
}

const STAYS: Telling['type'][] = ['settlement', 'career', 'education', 'military'];
const FAR: Day = 1e9;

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
  // A birth or a death is bounded by its own date, and all else by the whole life.
  const { type } = tellings[0]!;
  const born = Math.max(...people.map((person) => boundsOfEdtf(type === 'death' ? person.died : person.born).earliest));
  const died = Math.min(...people.map((person) => boundsOfEdtf(type === 'birth' ? person.born : person.died).latest));
  // A life that contradicts the range bounds nothing.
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

function roleOf(tellings: Telling[]): Telling['role'] {
  if (tellings[0]!.type !== 'death') return tellings.find(({ role }) => role)?.role;
  // A place is only one of burial if no telling says that the person died there.
  return tellings.every(({ role }) => role === 'burial') ? 'burial' : undefined;
}

/**
 * Joins tellings of the same people, place and type where one time lies within the other. The more
 * precise time stands, but for a stay with both its ends: "1900 to 1940" says more than "in 1900".
 */
export function mergeTellings(tellings: Telling[], people: Map<string, Person>): MergedFact[] {
  return [...groupBy(tellings, mergeKey)].flatMap(([key, group]) => {
    const times = [...groupBy(group, (telling) => telling.edtf ?? '')]
      .map(([edtf, told]) => {
        const { earliest, latest } = boundsOfEdtf(edtf);
        const isStay = STAYS.includes(told[0]!.type) && /\d~?\/-?\d/.test(edtf);
        const width = Math.min(FAR, latest) - Math.max(-FAR, earliest);
        return { edtf, told, earliest, latest, isStay, rank: isStay ? -width : width };
      })
      .sort((a, b) => a.rank - b.rank || compareText(a.edtf, b.edtf));

    const kept: typeof times = [];
    for (const time of times) {
      const holds = (outer: typeof time, inner: typeof time): boolean =>
        outer.earliest <= inner.earliest && inner.latest <= outer.latest;
      const same = kept.find((other) => holds(time, other) || (other.isStay && holds(other, time)));
      if (same) same.told = same.told.concat(time.told);
      else kept.push(time);
    }
    return kept.map(({ edtf, told }): MergedFact => {
      const surest = maxBy(told.sort(compareTellings), (telling) => telling.confidence)!;
      const present = peopleIn(surest).map((id) => people.get(id)!);
      const id = `${surest.type ? 'activity' : 'interaction'}:${digest(key, edtf)}`;
      return { id, tellings: told, surest, role: roleOf(told), time: edtf ? timeOf(edtf, told, present) : undefined };
    });
  });
}
