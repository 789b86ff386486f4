import type { Span, TimeSpan } from '../../domain/facts';
import { singleSpaced } from '../../domain/text';
import { firstDay, lastDay, parseEdtf, toEdtf, type TimePoint, type TimeValue } from '../../domain/time';
import { APPROXIMATE, joinDates, readDates, type WrittenDate } from './calendarDates';
import type { LifeDates } from './lifeDates';
import { readAge, readRelative, single } from './relativeDates';
import { readWar } from './wars';

interface Context {
  /** The last time that the text gave. */
  last?: TimeValue;
  born?: TimePoint;
  died?: TimePoint;
  /** The text around the expression, in lower case. */
  before: string;
  after: string;
}

type Reading = { value: TimeValue; inferred: boolean } | undefined;

const [USUAL_LIFE, LONG_LIFE] = [60, 85];
const OPEN_START =
  /\b(?:until|till|before|prior to|up to) (?:the |(?:his|her) (?:death|retirement|resignation) (?:in|on) )?$/;
const OPEN_END = /\b(?:(?:since|after) (?:the )?|from )$/;
const UNTIL_DEATH = /\b(?:until|till|to|and) (?:his|her) death\b/;
const LEADING_PREPOSITION = /^(?:until|till|before|since|from|after) (?=\d|\w+ \d)/;

/** A month with no year is the one nearest after the last date told. */
function impliedYear(date: WrittenDate, text: string, last: TimeValue | undefined): number | undefined {
  const anchor = last?.end ?? last?.start;
  if (!last || !anchor || anchor.unit || !date.month) return undefined;
  const stated =
    /year|following|next/.test(text) && readRelative(text.replace(/\b(following|next) (?!year)/, '$1 year '), last);
  if (stated) return stated.start!.year;
  // A sports season starts in summer.
  if (last.start?.year === anchor.year - 1 && !anchor.month) return date.month > 6 ? anchor.year - 1 : anchor.year;
  return anchor.year + Number((anchor.month ?? 0) - date.month > 4);
}

/** The era of a year written without one, in a life that may reach across the two. */
function impliedEra(year: number | undefined, { born, died, before }: Context): 'bc' | undefined {
  if (died) return died.year < 1 || (born && born.year < 1 && (year ?? 0) > died.year) ? 'bc' : undefined;
  if (!born || born.year + USUAL_LIFE >= 1) return undefined;
  return year && /\b(?:died|death)\b/.test(before) && year - born.year <= LONG_LIFE ? undefined : 'bc';
}

function readCalendar(text: string, dates: WrittenDate[], context: Context): Reading {
  const { last, born, died, before, after } = context;
  const inferred = dates.every((date) => date.year === undefined);
  // A lone small number is a year only in an ancient life.
  const first = dates.find((date) => date.year !== undefined);
  const era = impliedEra(first?.year, context);
  const isAncient = Math.abs((born ?? died ?? last?.start)?.year ?? Infinity) < 200;
  if (first?.short && !isAncient && !dates.some((date) => date.era) && !(first.day && !last && !born)) return undefined;

  if (APPROXIMATE.test(/\S+ ?$/.exec(before)?.[0] ?? '') && !/\bb\.? ?c\W*$/.test(before)) dates[0]!.approximate = true;
  const alternatives = /\bor\b/.test(text) ? [{ ...dates[0], approximate: true }] : dates;
  const value = joinDates(inferred ? dates : alternatives[0]!.year ? alternatives : dates, {
    era,
    year: impliedYear(dates.find((date) => date.month) ?? {}, text, last),
  });
  if (!value) return undefined;
  if (dates.length > 1) return { value, inferred };

  const leadUp = before + (LEADING_PREPOSITION.exec(text)?.[0] ?? '');
  if (OPEN_START.test(leadUp)) return { value: { start: null, end: value.end }, inferred };
  if (UNTIL_DEATH.test(text) && !/death.*\d/.test(text)) {
    const fits = died && lastDay(died) >= firstDay(value.start!);
    return {
      value: { start: value.start, end: fits ? { year: died.year } : null },
      inferred: inferred || Boolean(fits),
    };
  }
  const isOpen = OPEN_END.test(leadUp) || /^ onward|onwards?$|present$/.test(after.startsWith(' on') ? after : text);
  return { value: isOpen ? { start: value.start, end: null } : value, inferred };
}

function read(text: string, context: Context): Reading {
  const { last, born, died, before } = context;
  const inferred = (value: TimeValue | undefined): Reading => value && { value, inferred: true };
  const dates = readDates(text);
  if (dates.some((date) => date.month ?? date.era ?? (date.year !== undefined && !date.short)))
    return readCalendar(text, dates, context);

  const age = readAge(text, before);
  if (age !== undefined) return inferred(born && single({ year: born.year + age, approximate: true }));
  if (died && /^(?:\w+ )?(?:his|her) death$/.test(text)) return inferred({ start: null, end: { year: died.year } });
  const told = readWar(text, before) ?? (last && readRelative(text, last));
  return inferred(told) ?? (/^[\d\s–-]+$/.test(text) && dates.length ? readCalendar(text, dates, context) : undefined);
}

/** Whether the value rests on the subject's birth or death, and so holds for nobody else's age or death. */
export function restsOnLife({ text, inferred }: TimeSpan): boolean {
  return Boolean(inferred) && (/\bdeath$/i.test(text) || readAge(plain(text), 'at ') !== undefined);
}

function plain(text: string): string {
  return singleSpaced(text).toLowerCase();
}

/** Gives each time expression, in text order, its EDTF value. Relative ones count from the one before. */
export function resolveTimes(spans: Span[], text: string, life: LifeDates): TimeSpan[] {
  const [leadBorn, died] = [life.born, life.died].map((span) =>
    span?.value ? parseEdtf(span.value)!.start! : undefined,
  );
  let born = leadBorn;
  let last: TimeValue | undefined;
  return spans.map((span, index) => {
    const inLead = [life.born, life.died].filter((date) => date && date.start < span.end && span.start < date.end);
    if (inLead.length === 1) return { ...span, value: inLead[0]!.value };

    const before = plain(text.slice(Math.max(0, span.start - 40), span.start));
    const reading = read(plain(span.text), {
      last,
      born,
      died,
      before,
      after: plain(text.slice(span.end, span.end + 10)),
    });
    const value = reading && toEdtf(reading.value);
    if (!value || !parseEdtf(value)) return { ...span, value: null };
    // With no dates in the lead, a birth told at the outset serves for ages.
    if (index === 0 && /\b(?:born\b|b\. )[^.;]*$/.test(before)) born ??= reading.value.start ?? undefined;
    // Dates in brackets are asides: the story goes on from the date before them.
    if (span.start >= life.end && !/\([^)]*$/.test(before)) last = reading.value;
    return { ...span, value, ...(reading.inferred && { inferred: true }) };
  });
}
