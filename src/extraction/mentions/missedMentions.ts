import { withoutQualifier } from '../../domain/names';
import { splitWords, type Word } from '../words';
import type { Mention } from './mention';

const OPENER = /^(?:since|until|till|before|after|around|about)$/i;
const UNCASED = /^\p{Lo}/u;

/** The tagger has seen "fl. 520" too seldom to find its bounds. The time is the year alone. */
function withFloruits(tagged: Mention[], words: Word[]): Mention[] {
  const isYear = (at: number): boolean =>
    words[at - 2]?.text === 'fl' &&
    /^\d{3,4}$/.test(words[at]?.text ?? '') &&
    /^[).;]?$/.test(words[at + 1]?.text ?? '');
  const years = words.flatMap((_, at): Mention[] => (isYear(at) ? [{ kind: 'time', first: at, last: at }] : []));
  const others = tagged.filter(({ first, last }) => first < last - 2 || ![last, last + 1, last + 2].some(isYear));
  return withFree(others, years, words);
}

/** Nor does it know a name in a script without capitals. */
function subjectNames(subject: string, words: Word[]): Mention[] {
  const name = UNCASED.test(subject) ? splitWords(withoutQualifier(subject)) : [];
  if (!name.length) return [];
  return words.flatMap((_, first): Mention[] =>
    name.every(({ text }, index) => text === words[first + index]?.text)
      ? [{ kind: 'name', first, last: first + name.length - 1 }]
      : [],
  );
}

/** It may also take the "since" of "since 1946" for a time of its own, which would tell the fact a second time. */
function withOpenersJoined(tagged: Mention[], words: Word[]): Mention[] {
  const joined: Mention[] = [];
  for (const mention of tagged) {
    const before = joined.at(-1);
    const isOpened =
      mention.kind === 'time' &&
      before?.kind === 'time' &&
      before.first === mention.first - 1 &&
      OPENER.test(words[before.first]!.text);
    joined.push(isOpened ? { ...mention, first: joined.pop()!.first } : mention);
  }
  return joined;
}

/** Adds the mentions that overlap no other. */
function withFree(mentions: Mention[], more: Mention[], words: Word[]): Mention[] {
  const taken = new Uint8Array(words.length);
  const free = [...mentions, ...more].filter(({ first, last }) => {
    const own = taken.subarray(first, last + 1);
    return !own.includes(1) && own.fill(1);
  });
  return free.sort((a, b) => a.first - b.first);
}

/** Adds by rule what the tagger is known to miss. */
export function withMissedMentions(tagged: Mention[], words: Word[], subject: string): Mention[] {
  return withFree(withFloruits(withOpenersJoined(tagged, words), words), subjectNames(subject, words), words);
}
