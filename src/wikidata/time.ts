import { daysInMonth, type Precision, type TimePoint, type TimeValue } from '../domain/time';

/** A time as Wikidata's JSON writes it. */
export interface WikidataTime {
  time: string;
  precision: number;
  calendarmodel?: string;
}

export interface ItemTime {
  /** As the source gives it: a Julian date is not converted, just as a date in a text is not. */
  value: TimeValue;
  precision: Precision | 'millennium';
  calendar: 'gregorian' | 'julian';
}

const JULIAN = /\/Q1985786$/;
const LAST_YEAR = 9999;
const [YEAR, MONTH, DAY] = [9, 10, 11];
const PERIODS: Record<number, { precision: ItemTime['precision']; years: number } | undefined> = {
  6: { precision: 'millennium', years: 1000 },
  7: { precision: 'century', years: 100 },
  8: { precision: 'decade', years: 10 },
};

/** Wikidata has no year 0, so its -44 is our -43. */
function astronomical(year: number): number {
  return year < 0 ? year + 1 : year;
}

/** Wikidata's 19th century is any year from 1801 to 1900, and its 1920s any from 1920 to 1929. */
function period(year: number, years: number): TimeValue {
  const size = Math.abs(year);
  const first = years === 10 ? size - (size % 10) : Math.ceil(size / years) * years - years + 1;
  if (year > 0 && years <= 100) {
    const point: TimePoint = { year: first - (first % 10), unit: years === 10 ? 'decade' : 'century' };
    return { start: point, end: point };
  }
  const [near, far] = [Math.max(1, first), Math.min(LAST_YEAR, first + years - 1)];
  const [start, end] = year > 0 ? [near, far] : [astronomical(-far), astronomical(-near)];
  return { start: { year: start }, end: { year: end } };
}

/** Undefined for a time that EDTF cannot hold, such as a geological age. */
export function readTime({ time, precision, calendarmodel }: WikidataTime, approximate = false): ItemTime | undefined {
  const [written = 0, month = 0, day = 0] = /^([+-]?\d+)-(\d\d)-(\d\d)/.exec(time)?.slice(1).map(Number) ?? [];
  if (!written || Math.abs(written) > LAST_YEAR) return undefined;
  const calendar = JULIAN.test(calendarmodel ?? '') ? 'julian' : 'gregorian';
  if (precision < YEAR) {
    const unit = PERIODS[precision];
    return unit && { value: period(written, unit.years), precision: unit.precision, calendar };
  }
  const year = astronomical(written);
  const hasMonth = precision >= MONTH && month >= 1 && month <= 12;
  // The Julian 29 February 1700 is no valid date in EDTF or Neo4j, so only its month is kept.
  const hasDay = hasMonth && precision >= DAY && day >= 1 && day <= daysInMonth(year, month);
  const point = { year, ...(hasMonth && { month }), ...(hasDay && { day }), ...(approximate && { approximate }) };
  return { value: { start: point, end: point }, precision: hasDay ? 'day' : hasMonth ? 'month' : 'year', calendar };
}
