/**
 * An index finds values in a range, not ranges that overlap. So facts are grouped by how long they last, and ordered
 * by their start within each group: all that overlap a period then lie in one short stretch of each group.
 */
import { LONGEST_LIFE, yearOf, type Day } from './time';

export interface Period {
  from: Day;
  to: Day;
}

export interface KeyRange {
  low: number;
  high: number;
}

/** Before every date, and after every date: where undated facts sort. */
export const ALWAYS: Period = { from: -1e8, to: 1e8 };
/** A key modulo this is its place in time, whatever its group. */
export const GROUP_STRIDE = 2 ** 48;
/** Part of the id orders facts of one day, so that a page need not read them all. */
const TIES = 2 ** 20;
const GROUP_YEARS = [0, 3, 12, 48, 192, 30_000];

/** Where the life's dates are unknown, an open range still cannot outlast a life. */
export function periodOf(time: { earliest: Day; latest: Day } | null | undefined): Period {
  if (!time) return { from: ALWAYS.to, to: ALWAYS.to };
  const [{ earliest, latest }, life] = [time, LONGEST_LIFE * 10000];
  return {
    from: Number.isFinite(earliest) ? earliest : Math.max(ALWAYS.from, latest - life),
    to: Number.isFinite(latest) ? latest : Math.min(ALWAYS.to - 1, earliest + life),
  };
}

function keyOfDay(day: Day): number {
  return (Math.max(day, ALWAYS.from) - ALWAYS.from) * TIES;
}

export function spanKey({ from, to }: Period, id: string): number {
  const group = GROUP_YEARS.findIndex((years) => yearOf(to) - yearOf(from) <= years);
  return group * GROUP_STRIDE + keyOfDay(from) + (parseInt(id.slice(-5), 16) || 0);
}

/** The places in time, from `least` on, of all that starts before the period ends. */
export function startsBy({ to }: Period, least = 0): KeyRange {
  return { low: least, high: keyOfDay(to + 1) - 1 };
}

/** Stretches of keys that hold every span which overlaps the period, and whose place in time is at least `least`. */
export function keyRanges(period: Period, least = 0): KeyRange[] {
  return GROUP_YEARS.map((years, group) => {
    const { low, high } = startsBy(period, Math.max(least, keyOfDay((yearOf(period.from) - years) * 10000)));
    return { low: group * GROUP_STRIDE + low, high: group * GROUP_STRIDE + high };
  });
}

/** The days that both share, if any. */
export function overlap(one: Period, other: Period): Period | undefined {
  const shared = { from: Math.max(one.from, other.from), to: Math.min(one.to, other.to) };
  return shared.from <= shared.to ? shared : undefined;
}
