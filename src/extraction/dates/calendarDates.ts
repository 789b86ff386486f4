import { MAX_NAME_LENGTH } from '../../domain/document';
import { singleSpaced } from '../../domain/text';
import { daysInMonth, firstDay, lastDay, MONTHS, type TimePoint, type TimeValue } from '../../domain/time';

/** A date as written, which may lack its year. */
export interface WrittenDate extends Partial<TimePoint> {
  era?: 'bc' | 'ad';
  /** A year written with one or two digits, as the end of "1914–18". */
  short?: boolean;
}

export const MONTH_PATTERN = `(?:${MONTHS.join('|')}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\b\\.?)`;
export const ERA_PATTERN = '(?:B\\.? ?C\\.?(?:E\\.?)?|A\\.? ?D\\.?|C\\.?E\\.?)(?![a-z])';

const MONTH = new RegExp(`(?<![a-z])${MONTH_PATTERN}(?![a-z])`, 'i');
const ERA = new RegExp(`(?<![a-z])${ERA_PATTERN}`, 'i');
const CONNECTOR = /[–—−/-]|\b(?:to|until|till|through|and|or)\b/i;
export const APPROXIMATE = /\b(?:c|ca|circa|about|around|approximately|roughly|probably)(?![a-z])|\?/i;
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const CENTURY = new RegExp(`(?:(\\d\\d?)(?:st|nd|rd|th)|(${ORDINALS.join('|')})) century`, 'i');

/** Rewrites all-digit dates with the month's name. Where day and month could be swapped, only the year is kept. */
function spellOutMonths(text: string): string {
  return text
    .replace(
      /\b(\d{4})-(\d\d)-(\d\d)\b/g,
      (_, year: string, month: string, day: string) => `${day} ${MONTHS[+month - 1] ?? ''} ${year}`,
    )
    .replace(/\b(\d\d?)([./-])(\d\d?)\2(\d{4})\b/g, (_, a: string, __, b: string, year: string) => {
      const [month, day] = [Math.min(+a, +b), Math.max(+a, +b)];
      return (day > 12 || day === month) && MONTHS[month - 1] ? `${day} ${MONTHS[month - 1]} ${year}` : year;
    });
}

function readPart(part: string, mayBeDay: boolean): WrittenDate | undefined {
  const date: WrittenDate = {};
  const era = ERA.exec(part)?.[0];
  if (era) date.era = /^b/i.test(era) ? 'bc' : 'ad';
  if (APPROXIMATE.test(part.replace(ERA, ''))) date.approximate = true;

  const century = CENTURY.exec(part);
  if (century) {
    const number = Number(century[1] ?? ORDINALS.indexOf(century[2]!.toLowerCase()) + 1);
    return number > 0 ? { ...date, year: (number - 1) * 100, unit: 'century' } : undefined;
  }
  const decade = /\b(\d{2,3}0)['’]?s\b/.exec(part);
  if (decade) return { ...date, year: +decade[1]!, unit: 'decade' };

  const month = MONTH.exec(part)?.[0].slice(0, 3).toLowerCase();
  if (month) date.month = MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  const numbers = part.match(/(?<!\d)\d{1,4}(?!\d| (?:year|month|week|day|season)s)/g) ?? [];
  const dayAt = numbers.findIndex((number) => number.length < 3 && +number >= 1 && +number <= 31);
  if (dayAt >= 0 && (month || mayBeDay) && !(era && numbers.length === 1)) date.day = +numbers.splice(dayAt, 1)[0]!;
  const year = numbers.find((number) => number.length > 2) ?? numbers[0];
  if (year) Object.assign(date, { year: +year }, year.length < 3 && { short: true });
  return (date.year ?? date.month ?? date.day) === undefined ? undefined : date;
}

/** "11 February 1731/2" and "3/15 March" give one day in two calendars. The later, New Style, is kept. */
function withoutOldStyle(text: string): string {
  return text
    .replace(/[[(] ?[ON]\.? ?S\.?[^\])]*[\])]/g, '')
    .replace(/\b(\d\d?)\/(\d\d?)(?= [a-z])/i, (both, old: string, day: string) =>
      +day - +old >= 10 && +day - +old <= 13 ? day : both,
    )
    .replace(/(?<=\b(?:jan|feb|mar)[a-z.]*(?: \d\d?,)? )(1[0-7]\d\d)\/\d{1,4}\b/i, (_, year: string) =>
      String(+year + 1),
    );
}

/** The calendar dates of an expression, in order: one, or the ends of a range. */
export function readDates(text: string): WrittenDate[] {
  if (text.length > MAX_NAME_LENGTH) return [];
  const plain = withoutOldStyle(spellOutMonths(singleSpaced(text)))
    .replace(/twenty[- ]first/i, '21st')
    .replace(/\b((\d\d)\d0s\D+?)['’]?(\d0s)\b/, '$1$2$3')
    .replace(/\b(mid|early|late|th)-|(?<=th)-(?=century)/gi, '$1 ');
  const dates: WrittenDate[] = [];
  const parts = plain.split(CONNECTOR);
  parts.forEach((part, index) => {
    // The lone number is a day in "3–9 May" and "May 3–9", and a year in "1914–18".
    const previous = dates.at(-1);
    const mayBeDay =
      previous?.year === undefined &&
      (previous?.day !== undefined || parts.slice(index + 1).some((later) => MONTH.test(later)));
    const date = readPart(part, mayBeDay);
    if (date) dates.push(date);
  });
  return dates;
}

function complete({ year, month, day, unit, approximate, era }: WrittenDate & { year: number }): TimeValue {
  if (unit && era === 'bc') {
    const [from, to] = unit === 'century' ? [-year - 99, -year] : [-year - 8, -year + 1];
    return { start: { year: from + 0, approximate: true }, end: { year: to + 0, approximate: true } };
  }
  const point: TimePoint = { year: era === 'bc' ? 1 - year : year, unit, approximate };
  if (month && !unit) point.month = month;
  if (point.month && day && day <= daysInMonth(point.year, point.month)) point.day = day;
  return { start: point, end: point };
}

/**
 * The time from the first date to the last, each filling the other's gaps. `defaults` gives what
 * neither states; without a year there is no value.
 */
export function joinDates(dates: WrittenDate[], defaults: { year?: number; era?: 'bc' }): TimeValue | undefined {
  const [from, to] = [dates[0]!, dates.at(-1)!];
  const toEra = to.era ?? from.era ?? defaults.era;
  const fromEra = from.era ?? toEra;
  let toYear = to.year ?? from.year;
  if (toYear === undefined) {
    if (defaults.year === undefined) return undefined;
    return joinDates(
      [
        { ...from, year: defaults.year, era: 'ad' },
        { ...to, era: 'ad' },
      ],
      {},
    );
  }
  if (to.short && from.year !== undefined && from.year >= 100 && fromEra !== 'bc') {
    const step = toYear < 10 && toYear > from.year % 10 ? 10 : 100;
    toYear += from.year - (from.year % step) + (toYear < from.year % step ? step : 0);
  }
  const wrapsYear = Number((from.month ?? 0) > (to.month ?? 12)) * (toEra === 'bc' ? -1 : 1);
  const fromYear = from.year ?? toYear - wrapsYear;
  if (to.year === undefined) toYear += wrapsYear;

  const { start } = complete({ ...from, year: fromYear, era: fromEra, month: from.month ?? (from.day && to.month) });
  const { end } = complete({ ...to, year: toYear, era: toEra, month: to.month ?? (to.day && from.month) });
  if (Math.max(Math.abs(start!.year), Math.abs(end!.year)) > 9999) return undefined;
  return firstDay(start!) <= lastDay(end!) ? { start, end } : { start, end: start };
}
