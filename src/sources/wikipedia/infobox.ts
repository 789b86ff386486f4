import type { Infobox, InfoboxEntry } from '../../domain/document';
import type { Span } from '../../domain/facts';
import { withoutQualifier } from '../../domain/names';
import { singleSpaced } from '../../domain/text';
import { unlink, type LinkedText } from '../prose/linkedText';

/** Cleaned values, with their links still in them. */
export type InfoboxFields = Partial<Record<`${InfoboxEntry['activity']}${'Date' | 'Place'}`, string>>;

const LABELS = { birth: 'Born', death: 'Died' } as const;
const LONGEST_VALUE = 1000;
const ASIDE = /\([^()]*\)/g;
const BEFORE_PLACE =
  /^\s*(?:(?:in|at|[Nn]ear|now|modern|present|today|then|[Pp]robably|part of|[Ss]tate of|the)(?:[- ]day)?\s+)*/;
const NO_PLACE = /^(?:Unknown|Uncertain|Disputed|N\/A)$|^\P{L}*$|^\p{Ll}+(?: |$)/u;
/** An infobox that doubts its place tells no fact. */
const DOUBT = /\b(?:or|possibly|perhaps)\b|\?/i;

function placesIn(value: string): { text: string; link?: string }[] {
  const { text, links } = unlink(singleSpaced(value));
  const plain = text.replace(ASIDE, (aside) => ' '.repeat(aside.length)).replace(/ (?=in |near )/g, ',');
  if (DOUBT.test(plain)) return [];
  return [...plain.matchAll(/[^,;]+/g)].flatMap(({ 0: part, index }) => {
    const name = part.replace(BEFORE_PLACE, '').trim();
    const start = index + part.indexOf(name);
    if (NO_PLACE.test(name)) return [];
    const link = links.find((found) => found.start === start && found.end >= start + name.length)?.title;
    return { text: singleSpaced(name), ...(link && { link }) };
  });
}

/** Writes the infobox's birth and death after the prose, so that their facts have evidence in the text like any other. */
export function withInfobox(
  prose: LinkedText,
  fields: InfoboxFields,
  title: string,
): LinkedText & { infobox?: Infobox } {
  let { text } = prose;
  const write = (before: string, words: string): Span => {
    text += before + words;
    return { text: words, start: text.length - words.length, end: text.length };
  };
  const entries = (['birth', 'death'] as const).flatMap((activity): InfoboxEntry[] => {
    const [when = '', where = ''] = [fields[`${activity}Date`], fields[`${activity}Place`]].map((value) =>
      value?.slice(0, LONGEST_VALUE),
    );
    const day = singleSpaced(unlink(when).text.replace(ASIDE, '')).trim();
    const [hasDate, names] = [/\d/.test(day), placesIn(where)];
    if (!hasDate && !names.length) return [];
    const person = write(text && '\n\n', withoutQualifier(title));
    text += ` (infobox). ${LABELS[activity]}:`;
    const date = hasDate ? write(' ', day) : null;
    const places = names.map((name, index) => ({ ...name, ...write(index ? ', ' : date ? '; ' : ' ', name.text) }));
    const line = { text: text.slice(person.start), start: person.start, end: text.length };
    return [{ activity, line, person, date, places }];
  });
  return entries.length ? { ...prose, text, infobox: entries } : prose;
}
