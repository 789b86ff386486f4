import { kilometres, type Coordinates } from './distance';
import { compareText } from './ids';
import type { MergedFact } from './mergeTellings';
import { firstDay, isApproximate, lastDay, yearOf, type Day } from './time';

export interface Transition {
  nextId: string;
  /** Assumed where the two times overlap. */
  order: 'certain' | 'assumed';
  gapYears: number;
  /** Only between two places located to the town. */
  km: number | null;
}

/** All that the order of a life needs to know of an activity. */
export interface LifeEntry {
  id: string;
  /** Birth, the rest, death, burial. */
  stage: number;
  /** Where it is first told, a person's own biography before others'. */
  told: [isByOther: number, documentId: string, ...offsets: number[]];
  /** It starts between `from` and `to`. */
  time: { from: Day; to: Day; earliest: Day; latest: Day; isApproximate: boolean } | null;
  town: Coordinates | null;
}

export function lifeEntry({ id, tellings, surest, time }: MergedFact): LifeEntry {
  const { type, role, latitude, longitude, pointPrecision } = surest;
  const first = tellings.find(({ isByOther }) => !isByOther) ?? tellings[0]!;
  const offsets = [first.sentenceStart, first.placeStart, first.timeStart ?? -1, first.personStart];
  // "Until 1940" is placed by the one date that it gives.
  const onset = time?.value.start ?? time?.value.end;
  return {
    id,
    stage: type === 'death' ? (role === 'burial' ? 3 : 2) : Number(type !== 'birth'),
    told: [Number(Boolean(first.isByOther)), first.documentId, ...offsets],
    time: time
      ? {
          from: firstDay(onset!),
          to: lastDay(onset!),
          earliest: time.earliest,
          latest: time.latest,
          isApproximate: isApproximate(time.value),
        }
      : null,
    town: pointPrecision === 'town' ? { latitude: latitude!, longitude: longitude! } : null,
  };
}

/** Birth first and death last, then the order of telling. */
function byConvention(a: LifeEntry, b: LifeEntry): number {
  const at = a.told.findIndex((part, index) => part !== b.told[index]);
  return a.stage - b.stage || (at < 0 ? compareText(a.id, b.id) : a.told[at]! < b.told[at]! ? -1 : 1);
}

/** Repeatedly takes, of the entries that nothing left certainly precedes, the first by convention. */
function chronological<Entry extends LifeEntry>(dated: Entry[]): Entry[] {
  const waiting = dated.map((entry, rank) => ({ entry, rank, ...entry.time! })).sort((a, b) => a.from - b.from);
  return dated.map(() => {
    let chosen = 0;
    for (let at = 0, limit = Infinity; at < waiting.length && waiting[at]!.from <= limit; at++) {
      limit = Math.min(limit, waiting[at]!.to);
      if (waiting[at]!.rank < waiting[chosen]!.rank) chosen = at;
    }
    return waiting.splice(chosen, 1)[0]!.entry;
  });
}

/** The step between two neighbours in a life. Only dated ones have it. */
export function transition(from: LifeEntry, to: LifeEntry | undefined): Transition | null {
  if (!from.time || !to?.time) return null;
  const leeway = from.time.isApproximate || to.time.isApproximate ? 10000 : 0;
  return {
    nextId: to.id,
    order: from.time.latest + leeway < to.time.earliest ? 'certain' : 'assumed',
    gapYears: Math.max(0, yearOf(to.time.from) - yearOf(from.time.from)),
    km: from.town && to.town ? Math.round(kilometres(from.town, to.town)) : null,
  };
}

/** One person's activities in order. Undated ones follow the dated, but for a birth. */
export function lifePath<Entry extends LifeEntry>(activities: Entry[]): Entry[] {
  const entries = activities.toSorted(byConvention);
  const undated = entries.filter(({ time }) => !time);
  return [
    ...undated.filter(({ stage }) => stage === 0),
    ...chronological(entries.filter(({ time }) => time)),
    ...undated.filter(({ stage }) => stage > 0),
  ];
}
