import type { Time } from '../facts/fact';

const DAY = /^([+-]?\d+)-(\d\d)-(\d\d)$/;

/** The start of an ISO day, or of one `daysLater`, as a year with a fraction. */
function yearWithFraction(day: string, daysLater: number): number {
  const [year, month, date] = DAY.exec(day)!.slice(1).map(Number) as [number, number, number];
  return year + (month - 1) / 12 + (date - 1 + daysLater) / 372;
}

/** Where a time lies on an axis of years. An end that nothing bounds lies at the other end. */
export function extentOf({ earliest, latest }: Time): [number, number] {
  return [yearWithFraction((earliest ?? latest)!, 0), yearWithFraction((latest ?? earliest)!, 1)];
}

/** Undated facts come last. */
export function startOf({ time }: { time: Time | null }): number {
  return time ? extentOf(time)[0] : Infinity;
}

/** The first and the last year in which anything happened. */
export function yearsAmong(facts: { time: Time | null }[]): [number, number] | undefined {
  const years = facts
    .flatMap(({ time }) => [time?.startYear, time?.endYear])
    .filter((year) => typeof year === 'number');
  return years.length > 0 ? [Math.min(...years), Math.max(...years)] : undefined;
}

/** Whether it had not begun by the end of this year. */
export function isAfter({ time }: { time: Time | null }, year: number | undefined): boolean {
  return year !== undefined && time !== null && Math.floor(extentOf(time)[0]) > year;
}
