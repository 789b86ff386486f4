import { LRUCache } from 'lru-cache';
import { MONTHS, parseEdtf, toEdtf, yearsOf } from '../../domain/time';
import { ERA_PATTERN, MONTH_PATTERN, readDates } from '../../extraction/dates/calendarDates';
import { resolveTimes } from '../../extraction/dates/resolveTimes';
import { refuseCell, type Values } from './cells';

export type DateOrder = 'dmy' | 'mdy';

const CLOCK = /(?<=\d)(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[AP]M)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /\b(\d{4})([./-])(\d\d?)\2(\d\d?)\b|^(\d{4})(\d\d)(\d\d)$/g;
const YEAR_LAST = /\b(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)\b/g;
const HYPHENATED = new RegExp(`\\b(?:(\\d\\d?)[-/])?(${MONTH_PATTERN})[-/](\\d{4}|\\d\\d$)`, 'gi');
const ERA = new RegExp(ERA_PATTERN, 'i');
const LAST_YEAR = 2100;
const NO_CENTURY = 'does not say its century. Write the year in full';

/** Rewrites the dates that spreadsheets write as prose has them. Unlike in prose, a doubtful one is refused. */
function spelledOut(cell: string, order: DateOrder | undefined): string {
  const spell = (year: string, month: number, day = ''): string => {
    if (year.length < 4) refuseCell('time', cell, NO_CENTURY);
    return `${day} ${MONTHS[month - 1] ?? refuseCell('time', cell, `has no month ${month}`)} ${year}`;
  };
  return cell
    .replace(YEAR_FIRST, (_, ...parts: (string | undefined)[]) =>
      spell((parts[0] ?? parts[4])!, Number(parts[2] ?? parts[5]), parts[3] ?? parts[6]),
    )
    .replace(YEAR_LAST, (_, a: string, __, b: string, year: string) => {
      if (!order && year.length === 4 && +a !== +b && Math.max(+a, +b) <= 12)
        refuseCell('time', cell, 'may have its day or its month first. Say --date-order dmy or --date-order mdy');
      return (order ? order === 'dmy' : +a > 12) ? spell(year, +b, a) : spell(year, +a, b);
    })
    .replace(/^(\d\d?)[./-](\d{4})$/, (_, month: string, year: string) => spell(year, +month))
    .replace(HYPHENATED, (_, day: string | undefined, month: string, year: string) =>
      year.length < 4 ? refuseCell('time', cell, NO_CENTURY) : `${day ?? ''} ${month} ${year}`,
    )
    .trim();
}

function read(cell: string, order: DateOrder | undefined): string | null {
  // A column of years often passes through a number format.
  const plain = cell
    .normalize('NFKC')
    .replace(CLOCK, '')
    .replace(/^([12])[, ']?(\d{3})(?:[.,]0+)?$/, '$1$2');
  // A slip, or a spreadsheet's number of a day.
  if (Number(plain) > LAST_YEAR && plain.length < 8) return null;
  const edtf = parseEdtf(plain);
  if (edtf) return toEdtf(edtf);
  if (/^[-−]\d{1,4}$/.test(plain))
    refuseCell('time', cell, 'may count a year 0 or not. Write a year before Christ as 44 BC, or in EDTF as -0043');
  if (/^\d[.,]\d+$/.test(plain)) return null;

  const text = spelledOut(plain, order);
  const value = resolveTimes([{ text, start: 0, end: text.length }], text, { end: 0 })[0]!.value;
  if (!value) return null;
  const { start, end } = parseEdtf(value)!;
  if (yearsOf(value)!.some((year) => Math.abs(year) < 100) && !ERA.test(text) && !start?.unit)
    refuseCell('time', cell, NO_CENTURY);
  const written = readDates(text);
  const lostDay = written.some(({ month, day }) => month && day) && !start?.day && !end?.day;
  if (lostDay || /(?<!\d)(?:00?|3[2-9]|[4-9]\d) [A-Z][a-z]+ \d{4}$/.test(text))
    refuseCell('time', cell, 'is not a day of the calendar');
  const [first, last] = [written[0], written.at(-1)];
  if (!ERA.test(text) && !last?.short && (first?.year ?? 0) > (last?.year ?? Infinity))
    refuseCell('time', cell, 'ends before it starts');
  return value;
}

const known = new LRUCache<string, { value: string | null }>({ max: 50_000 });

/** The EDTF value of a cell, or null if it names no year. */
export function readTime(cell: string, order?: DateOrder): string | null {
  const key = `${order}|${cell}`;
  if (!known.has(key)) known.set(key, { value: read(cell, order) });
  return known.get(key)!.value;
}

/** The time of a row, from one cell, from its start and end, or from its year, month and day. */
export function rowTime(values: Values, order?: DateOrder): { text: string; value: string | null } | undefined {
  const { time, start, end, year, month, day } = values;
  if (time) return { text: time, value: readTime(time, order) };
  if (start ?? end) {
    const text = `${start ?? ''}–${end ?? ''}`;
    const [from, to] = [start, /^(?:present|now)$/i.test(end ?? '') ? undefined : end].map((cell) =>
      cell ? (parseEdtf(readTime(cell, order) ?? '') ?? false) : undefined,
    );
    if (from === false || to === false || !(from?.start ?? to?.end)) return { text, value: null };
    const value = toEdtf({ start: from?.start ?? null, end: to?.end ?? null });
    return parseEdtf(value) ? { text, value } : refuseCell('time', text, 'ends before it starts');
  }
  if (!year) return undefined;
  const whole = (cell: string): string => cell.replace(/\.0$/, '');
  const parts = month ? [day && whole(day), MONTHS[Number(month) - 1] ?? month, whole(year)] : [year];
  if (month && !readDates(parts[1]!)[0]?.month) refuseCell('month', month, 'is not a month');
  const text = parts.filter(Boolean).join(' ');
  return { text, value: readTime(text, order) };
}
