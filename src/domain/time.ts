export const PRECISIONS = ['day', 'month', 'year', 'decade', 'century'] as const;
export type Precision = (typeof PRECISIONS)[number];

/** One date, no more precise than it was written. Years are astronomical: 44 BC is -43. */
export interface TimePoint {
  year: number;
  month?: number;
  day?: number;
  /** The year is the first of a decade or a century. */
  unit?: 'decade' | 'century';
  approximate?: boolean;
}

/** A single date has the same point at both ends. An open end is null. */
export interface TimeValue {
  start: TimePoint | null;
  end: TimePoint | null;
}

/** A day as year * 10000 + month * 100 + day, which sorts correctly before Christ too. */
export type Day = number;

export const LONGEST_LIFE = 110;

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const UNIT_YEARS = { decade: 10, century: 100 };
const EDTF_POINT = /^(-?\d\d(?:\d\d|\dX|XX))(?:-(\d\d)(?:-(\d\d))?)?(~)?$/;

export function daysInMonth(year: number, month: number): number {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 ? 28 + Number(leap) : 30 + ((month + Math.floor(month / 8)) % 2);
}

export function firstDay({ year, month = 1, day = 1 }: TimePoint): Day {
  return year * 10000 + month * 100 + day;
}

export function lastDay({ year, unit, month = 12, day = daysInMonth(year, month) }: TimePoint): Day {
  return firstDay({ year: year + (unit ? UNIT_YEARS[unit] - 1 : 0), month, day });
}

export function yearOf(day: Day): number {
  return Math.floor(day / 10000);
}

export function pointOf(day: Day): Required<Pick<TimePoint, 'year' | 'month' | 'day'>> {
  const rest = day - yearOf(day) * 10000;
  return { year: yearOf(day), month: Math.floor(rest / 100), day: rest % 100 };
}

export function boundsOf({ start, end }: TimeValue): { earliest: Day; latest: Day } {
  return { earliest: start ? firstDay(start) : -Infinity, latest: end ? lastDay(end) : Infinity };
}

/** The precision of its coarser end. */
export function precisionOf({ start, end }: TimeValue): Precision {
  const precisions = [start, end].map(
    (point) => point && (point.unit ?? (point.day ? 'day' : point.month ? 'month' : 'year')),
  );
  return PRECISIONS.findLast((precision) => precisions.includes(precision))!;
}

export function isApproximate({ start, end }: TimeValue): boolean {
  return Boolean(start?.approximate) || Boolean(end?.approximate);
}

function pointToEdtf(point: TimePoint | null): string {
  if (!point) return '..';
  const { year, month, day, unit, approximate } = point;
  const digits = String(Math.abs(year)).padStart(4, '0');
  if (unit) return digits.slice(0, unit === 'decade' ? 3 : 2).padEnd(4, 'X');
  const rest = [month, day].flatMap((part) => (part ? `-${String(part).padStart(2, '0')}` : []));
  return `${year < 0 ? '-' : ''}${digits}${rest.join('')}${approximate ? '~' : ''}`;
}

export function toEdtf({ start, end }: TimeValue): string {
  const [from, to] = [pointToEdtf(start), pointToEdtf(end)];
  return from === to ? from : `${from}/${to}`;
}

function parsePoint(text: string): TimePoint | undefined {
  const [, digits, month, day, approximate] = EDTF_POINT.exec(text) ?? [];
  if (!digits) return undefined;
  const year = Number(digits.replaceAll('X', '0')) + 0;
  if (digits.endsWith('X'))
    return month || year < 0 ? undefined : { year, unit: digits.endsWith('XX') ? 'century' : 'decade' };
  if (month && (+month < 1 || +month > 12)) return undefined;
  if (day && (+day < 1 || +day > daysInMonth(year, +month!))) return undefined;
  return {
    year,
    ...(month && { month: +month }),
    ...(day && { day: +day }),
    ...(approximate && { approximate: true }),
  };
}

/** Reads the part of EDTF that `toEdtf` writes. Anything else is undefined. */
export function parseEdtf(edtf: string): TimeValue | undefined {
  const points = edtf.split('/').map((part) => (part === '..' ? null : parsePoint(part)));
  const [start, end] = [points[0], points.at(-1)];
  if (points.length > 2 || start === undefined || end === undefined || !(start ?? end)) return undefined;
  return start && end && firstDay(start) > lastDay(end) ? undefined : { start, end };
}

/** The first and last year of a time. An open end is infinite. */
export function yearsOf(edtf: string | null | undefined): [number, number] | undefined {
  const value = parseEdtf(edtf ?? '');
  return value && [yearOf(boundsOf(value).earliest), yearOf(boundsOf(value).latest)];
}

function describePoint({ year, month, day, unit, approximate }: TimePoint): string {
  if (unit) return unit === 'decade' ? `${year}s` : `${year}–${year + 99}`;
  const era = year < 1 ? `${1 - year} BC` : year < 100 ? `AD ${year}` : year;
  return [approximate && 'c.', day, month && MONTHS[month - 1], era].filter(Boolean).join(' ');
}

/** The time as people write it. */
export function describeTime({ start, end }: TimeValue): string {
  const [from, to] = [start && describePoint(start), end && describePoint(end)];
  if (!from || !to) return from ? `from ${from}` : `until ${to}`;
  return from === to ? from : `${from} to ${to}`;
}
