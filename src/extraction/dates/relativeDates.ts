import type { TimePoint, TimeValue } from '../../domain/time';

const ONES =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER = `(\\d{1,3}|(?:${TENS.join('|')})(?:[- ](?:${ONES.slice(0, 9).join('|')}))?|${ONES.toReversed().join('|')})\\b`;
const UNIT = '(decade|year|season|spring|summer|autumn|fall|winter|month|week|day|night|morning|evening)';

const AGE = new RegExp(
  `\\bage[ds]? (?:of )?(?:only |just |about )?${NUMBER}|\\b${NUMBER}[- ]years?[- ](?:old|of age)|^(?:at|when s?he was) ${NUMBER}$`,
);
const BARE_NUMBER = new RegExp(`^${NUMBER}$`);
const COUNTED_STEP = new RegExp(
  `\\b(?:${NUMBER}|an?|(few|several|some)) ${UNIT}s?(?: and a half)? (later|after|on$|earlier|before|previously)`,
);
const SINGLE_STEP = new RegExp(
  `\\b(?:(following|next|ensuing|subsequent)|previous|preceding) ${UNIT}\\b|^the ${UNIT} (?:(after)|before)$`,
);
const SAME_DAY = /\b(?:that|same|the) (?:day|night|morning|afternoon|evening)\b/;
const SAME_MONTH = /\b(?:that|same|the) (?:month|week)\b/;
const SAME_YEAR =
  /\b(?:that|this|same|the) year\b|^(?:\w+ ){0,4}(?:season|spring|summer|autumn|fall|winter|christmas|easter)$/;
const ABOUT_THEN = /\b(?:soon|shortly|immediately) (?:there)?after|\b(?:that|this|same|the) (?:time|period)$/;

function valueOf(number: string): number {
  const parts = number
    .split(/[- ]/)
    .map((word) => (TENS.includes(word) ? 10 * TENS.indexOf(word) + 20 : ONES.indexOf(word) + 1));
  return Number(number) || parts.reduce((sum, part) => sum + part);
}

/** The age that a lower-case expression states. `before` is the text that leads up to it. */
export function readAge(text: string, before: string): number | undefined {
  const match =
    AGE.exec(text) ?? (/\b(?:at|was|aged?|age of|turned|only|just) $/.test(before) ? BARE_NUMBER.exec(text) : null);
  const number = match?.slice(1).find(Boolean);
  return number === undefined ? undefined : valueOf(number);
}

function shifted({ year, month, day, approximate }: TimePoint, count: number, unit: string): TimePoint {
  if (unit === 'decade') return { year: year + 10 * count, approximate: true };
  if (unit === 'month') {
    const months = year * 12 + (month ?? 6) - 1 + count;
    const later = Math.floor(months / 12);
    return month ? { year: later, month: months - later * 12 + 1, approximate } : { year: later, approximate: true };
  }
  if (!/^(?:week|day|night|morning|evening)$/.test(unit)) return { year: year + count, approximate };
  if (!day) return { year, approximate };
  const date = new Date(0);
  date.setUTCFullYear(year, month! - 1, day + count * (unit === 'week' ? 7 : 1));
  const moved = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1 };
  return { ...moved, ...(unit !== 'week' && { day: date.getUTCDate() }), approximate };
}

export function single(point: TimePoint): TimeValue {
  return { start: point, end: point };
}

/** The time that a lower-case phrase such as "two years later" names, counted from the last time told. */
export function readRelative(text: string, last: TimeValue): TimeValue | undefined {
  const anchor = last.end ?? last.start!;
  if (anchor.unit) return undefined;
  const isSeason = text.includes('season') && last.start?.year === anchor.year - 1;

  const counted = COUNTED_STEP.exec(text);
  if (counted) {
    const [, number, vague, unit, direction] = counted;
    const sign = /^(?:later|after|on)$/.test(direction!) ? 1 : -1;
    if (vague)
      return /^(?:year|decade|season)$/.test(unit!) ? undefined : single({ year: anchor.year, approximate: true });
    return single(shifted(anchor, sign * (number ? valueOf(number) : 1), unit!));
  }
  const step = SINGLE_STEP.exec(text);
  if (step) {
    const count = (step[1] ?? step[4]) ? 1 : -1;
    const end = shifted(anchor, count, (step[2] ?? step[3])!);
    return isSeason ? { start: { year: end.year - 1 }, end } : single(end);
  }
  if (ABOUT_THEN.test(text)) return single({ year: anchor.year, approximate: true });
  if (SAME_DAY.test(text)) return single(anchor);
  if (SAME_MONTH.test(text)) return single({ ...anchor, day: undefined });
  if (!SAME_YEAR.test(text)) return undefined;
  return isSeason && !text.includes('end') ? last : single({ year: anchor.year, approximate: anchor.approximate });
}
