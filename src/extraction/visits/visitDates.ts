import type { TimeSpan } from '../../domain/facts';
import { singleSpaced } from '../../domain/text';
import { firstDay, toEdtf, type TimePoint, type TimeValue } from '../../domain/time';
import { groupBy } from '../../domain/collections';
import { joinDates, MONTH_PATTERN, readDates } from '../dates/calendarDates';
import { readRelative, single } from '../dates/relativeDates';
import { spanOf } from '../mentions/mention';
import type { Journey } from './journey';

const DAY = '\\d\\d?(?:st|nd|rd|th|d)?';
const DAYS = `${DAY}(?:\\s?[–-]\\s?${DAY})?`;
const YEAR = '(?:1[0-9]|20)\\d\\d';
const CALENDAR = [
  `${YEAR}-\\d\\d-\\d\\d`,
  `(?:${DAYS}\\s+(?:of\\s+)?${MONTH_PATTERN}|${MONTH_PATTERN}\\s+(?:the\\s+)?${DAYS})(?:,?\\s+${YEAR})?`,
  `${MONTH_PATTERN},?\\s+(?:of\\s+)?${YEAR}`,
  `(?<=\\b(?:[Ii]n|(?:spring|summer|autumn|fall|winter) of)\\s)${YEAR}`,
].join('|');
const RELATIVE =
  '(?:[Nn]ext|following) (?:day|morning)|(?:[Tt]wo|[Tt]hree|[Ff]our|[Ff]ive|[Ss]ix) days later|[Tt]oday|[Tt]onight|[Tt]his morning|[Yy]esterday';
const DATE = new RegExp(`\\b(?:(${CALENDAR})|${RELATIVE})(?![\\p{L}\\d])`, 'gu');

const WRITER = /\b(?:I|[Ww]e|us|[Oo]ur|[Mm]y)\b/;
const HISTORY =
  /\b(?:built|founded|opened|erected|destroyed|burn[te]d?|born|died|battle|dates?|dating|since|until|till|completed|established|fought|written|published)\b/i;
/** A date this near to the start of its paragraph heads a diary entry. */
const ENTRY_OPENING = /^[^\p{L}\d]*(?:(?:Day \d+|\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?)[^\p{L}\d]+){0,2}(?:the )?$/u;

/** A date with no year follows the trip's last date, or else comes before the day of writing. */
function impliedYear(month: number, last: TimePoint | undefined, written: TimePoint | undefined): number | undefined {
  if (last) return last.year + Number((last.month ?? 0) - month > 6);
  return written && written.year - Number(month > (written.month ?? 12));
}

function readDate(text: string, last: TimePoint | undefined, written: TimePoint | undefined): TimeValue | undefined {
  const dates = readDates(text.replace(/(?<=\d)d\b/, ''));
  const month = dates.find((date) => date.month)?.month;
  return dates.length ? joinDates(dates, { year: month && impliedYear(month, last, written) }) : undefined;
}

function readStep(text: string, last: TimePoint | undefined, written: TimePoint | undefined): TimeValue | undefined {
  const isOfWriting = /^(?:to|this|yes)/.test(text);
  // In a diary, "today" is the day of the entry, whenever it was posted.
  const anchor = isOfWriting ? (last ?? written) : last;
  if (!anchor?.day) return undefined;
  return isOfWriting && text !== 'yesterday'
    ? single(anchor)
    : readRelative(isOfWriting ? 'one day earlier' : `the ${text}`, single(anchor));
}

/**
 * The date that the text gives each sentence of the trip. A diary entry's holds until the next entry or date,
 * and any other for its own sentence. Dates of history, which the writer is no part of, are passed over.
 */
export function datesOfSentences(
  { text, words, mentions }: Journey,
  dayOfWriting: string | null | undefined,
): Map<number, TimeSpan> {
  const written =
    readDate(dayOfWriting?.replace(/(?<=\d)[T ]\d\d:.*/, '') ?? '', undefined, undefined)?.start ?? undefined;
  const withVisits = new Set(mentions.flatMap(({ sentence, status }) => (status === 'visit' ? sentence : [])));
  const dates = new Map<number, TimeSpan>();
  let last: TimePoint | undefined;
  let entry: TimeSpan | undefined;
  let paragraph = -1;
  for (const [number, own] of groupBy(words, ({ sentence }) => sentence)) {
    const sentence = spanOf({ first: 0, last: own.length - 1 }, own, text);
    const opensParagraph = paragraph !== (paragraph = own[0]!.paragraph);
    // A heading with no date of its own ends the entry.
    if (opensParagraph && /^(?:==|Day \d|CHAPTER)/.test(sentence.text)) entry = undefined;
    for (const { 0: wording, 1: calendar, index } of sentence.text.matchAll(DATE)) {
      const before = sentence.text.slice(0, index);
      const isEntry =
        Boolean(calendar) &&
        opensParagraph &&
        ENTRY_OPENING.test(before) &&
        !/\b(?:In|On|By|Until)\s$/.test(before) &&
        /\D/.test(wording);
      const isTold =
        WRITER.test(sentence.text) &&
        !HISTORY.test(before.slice(-60)) &&
        (withVisits.has(number) || !/^\d+$/.test(wording));
      if (!isEntry && !isTold) continue;
      const plain = singleSpaced(wording).toLowerCase();
      const value = calendar ? readDate(plain, last, written) : readStep(plain, last, written);
      const hasYear = /\d{4}/.test(wording);
      // A trip moves on, so a year well before its last date is a memory.
      if (!isEntry && value && last && firstDay(value.start!) < firstDay({ year: last.year - 1 })) continue;
      if (calendar ?? /next|following|later/.test(plain)) entry = undefined;
      if (!value && !calendar) continue;
      const start = sentence.start + index;
      const date = {
        text: wording,
        start,
        end: start + wording.length,
        value: value ? toEdtf(value) : null,
        ...(value && !hasYear && { inferred: true }),
      };
      if (!dates.has(number)) dates.set(number, date);
      if (isEntry) entry = date;
      if (value && plain !== 'yesterday') last = value.end!;
    }
    if (entry && !dates.has(number)) dates.set(number, entry);
  }
  return dates;
}
