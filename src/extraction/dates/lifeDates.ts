import type { Infobox } from '../../domain/document';
import type { Span, TimeSpan } from '../../domain/facts';
import { toEdtf, yearsOf } from '../../domain/time';
import { ERA_PATTERN, joinDates, MONTH_PATTERN, readDates } from './calendarDates';
import { single } from './relativeDates';

export interface LifeDates {
  born?: TimeSpan;
  died?: TimeSpan;
  /** Where the brackets that hold them end. */
  end: number;
}

const DAY = '\\d\\d?(?:st|nd|rd|th)?';
const OLD_STYLE = '(?:\\s+\\[[^\\]]{0,40}\\])?';
const NUMERIC = '\\b\\d{4}-\\d\\d-\\d\\d\\b|\\b\\d\\d?[./]\\d\\d?[./]\\d{4}\\b';
const DAY_AND_MONTH = `(?:\\b${DAY}\\s+(?:of\\s+)?)?${MONTH_PATTERN}(?:\\s+${DAY}\\b)?${OLD_STYLE},?\\s+`;
// Two digits are a year only beside an era, or at the end of "1801–77".
const SHORT_YEAR = '\\b\\d\\d?(?=\\s?[–—-]\\s?\\d{1,2}\\sBC)|(?<=\\d{4}[–—-])\\d\\d(?=[),;])';
const YEAR = `\\bAD\\s\\d{1,4}\\b|\\b\\d{1,4}\\s?${ERA_PATTERN}|\\b\\d{3,4}\\b|${SHORT_YEAR}`;
const DATE = new RegExp(`(?:\\b(?:c|ca|circa|about)\\.?\\s?)?(?:${NUMERIC}|(?:${DAY_AND_MONTH})?(?:${YEAR}))`, 'gi');
const BRACKETS = /\((?:[^()]|\([^()]*\))*\)/g;
const NOT_A_LIFE = /\b(?:fl|floruit|flourished|r|reigned|ruled|active)\b/i;
const MAX_LEAD_LENGTH = 600;

/** The dates in brackets after the subject's name in the opening sentence. */
export function lifeDates(lead: Span): LifeDates {
  // Brackets after the verb hold other things: terms of office, other people's lives.
  const opening = lead.text.slice(0, MAX_LEAD_LENGTH);
  const verb = opening
    .replace(BRACKETS, (inside) => ' '.repeat(inside.length))
    .search(/\b(?:is|was|were|[Ss]he|he|\d{4})\b|$/);
  for (const { 0: inside, index } of opening.slice(0, verb).matchAll(BRACKETS)) {
    const matches = [...inside.matchAll(DATE)];
    if (!matches[0] || NOT_A_LIFE.test(inside.slice(0, matches[0].index))) continue;
    const death = matches.find((match, at) => {
      const gap = inside.slice(at ? matches[0]!.index + matches[0]![0].length : 0, match.index);
      return /\b(?:died|d\.)|†/.test(gap) || (at ? /[–—−]|\s-|-\s|^-|\bto\b/ : /(?:\?|unknown)\s?[–—-]/).test(gap);
    });
    const birth = death === matches[0] ? undefined : matches[0];
    const era = death && readDates(death[0])[0]?.era === 'bc' ? 'bc' : undefined;
    const toSpan = (match: RegExpExecArray | undefined): TimeSpan | undefined => {
      const dates = match ? readDates(/^\d\d$/.test(match[0]) && birth ? `${birth[0]}–${match[0]}` : match[0]) : [];
      const joined = dates.length ? joinDates(dates, { era }) : undefined;
      const value = joined && single(match === death ? joined.end! : joined.start!);
      if (!match || !value) return undefined;
      const start = lead.start + index + match.index;
      return { text: match[0], start, end: start + match[0].length, value: toEdtf(value) };
    };
    return { born: toSpan(birth), died: toSpan(death), end: lead.start + index + inside.length };
  }
  return { end: 0 };
}

/** The one date that an infobox's field gives. Of "1871 or 1872" it is the first, as approximate. */
export function dateInField(field: Span): TimeSpan | undefined {
  const [match, rival] = field.text.matchAll(DATE);
  const dates = match ? readDates(match[0]) : [];
  if (
    !match ||
    !dates[0] ||
    /\b(?:before|after|by|between)\b|centur|0s\b/i.test(field.text.slice(0, match.index + match[0].length + 10))
  )
    return undefined;
  const rest = field.text.slice(match.index + match[0].length, rival?.index);
  if (/^\s?(?:[/?–-]|or\b)/.test(rest)) dates[0].approximate = true;
  const point = joinDates(dates, {
    era: /\bBCE?\b/.test(field.text) && !/\bAD\b/.test(match[0]) ? 'bc' : undefined,
  })?.start;
  const start = field.start + match.index;
  return point ? { text: match[0], start, end: start + match[0].length, value: toEdtf(single(point)) } : undefined;
}

/** The infobox gives the life dates that the lead leaves out, or gives only roughly. */
export function withInfoboxDates(life: LifeDates, infobox: Infobox): LifeDates {
  const better = (lead: TimeSpan | undefined, activity: string): TimeSpan | undefined => {
    const field = infobox.find((entry) => entry.activity === activity)?.date;
    const date = field ? dateInField(field) : undefined;
    return !lead || date?.value?.startsWith(`${lead.value}-`) ? date : lead;
  };
  return { born: better(life.born, 'birth'), died: better(life.died, 'death'), end: life.end };
}

/** Whether the lead's dates rule out that the subject did this then. Such a fact is someone else's, or misdated. */
export function contradictsLife(time: TimeSpan | null, what: string, life: LifeDates): boolean {
  const [told, born, died] = [time, life.born, life.died].map((span) => yearsOf(span?.value));
  if (!told) return false;
  const from = (what === 'death' || what === 'burial' ? (died ?? born) : born)?.[0] ?? -Infinity;
  const to = what === 'burial' ? Infinity : ((what === 'birth' ? (born ?? died) : died)?.[1] ?? Infinity);
  const leeway = [time, life.born, life.died].some((span) => span?.value?.includes('~')) ? 10 : 1;
  return told[1] < from - leeway || told[0] > to + leeway;
}
