import { unique } from './collections';
import type { Subject } from './facts';
import { digest } from './ids';
import { fold, parseName, withoutQualifier } from './names';
import { LONGEST_LIFE, yearsOf } from './time';

export interface Person {
  id: string;
  name: string;
  /** Life dates as EDTF. Only a document about the person gives them. */
  born: string | null;
  died: string | null;
  wikipediaTitle: string | null;
  wikidataId: string | null;
}

/** The first and last year of a time. */
export type Years = [number, number];

/** A document's subject, as others find them by name. The years bound the life generously, and are null when unknown. */
export interface KnownSubject {
  /** The subject's own key, which is the person's id unless something better identifies them. */
  personId: string;
  fromYear: number | null;
  toYear: number | null;
}

export function subjectId(documentId: string): string {
  return `person:${digest(documentId)}`;
}

export function titleId(title: string): string {
  return `person:${digest({ title })}`;
}

/** The id of a name that means one person only within this document. */
export function localId(documentId: string, name: string): string {
  return `person:${digest(documentId, name)}`;
}

/** The key under which a name is matched across documents. A single word is too common to have one. */
export function nameKey(name: string): string | undefined {
  const { words, generation } = parseName(name);
  const whole = fold(withoutQualifier(name));
  // The title is part of the name in "Queen Victoria", and changes who is meant in "Mrs John Hale".
  const key =
    words.length + Number(Boolean(generation)) < 2 || /^(?:mrs|madame|mme) /.test(whole)
      ? whole
      : [...words, generation ?? []].flat().join(' ');
  return key.includes(' ') ? key.slice(0, 200) : undefined;
}

export function subjectKeys({ name, aliases }: Subject): string[] {
  const fullAliases = aliases.filter((alias) => parseName(alias).words.filter((word) => word.length > 1).length > 1);
  return unique([name, ...fullAliases].flatMap((known) => nameKey(known) ?? []));
}

/** `times` are those of the subject's facts, which place a life whose dates are not given. */
export function knownSubject(documentId: string, { born, died }: Subject, times: Years[]): KnownSubject {
  const finite = (year: number | undefined): number | undefined => (Number.isFinite(year) ? year : undefined);
  const [birth, death] = [finite(yearsOf(born)?.[0]), finite(yearsOf(died)?.[1])];
  const told = times.flat().filter(Number.isFinite);
  const alive = birth ?? death ?? told.sort((a, b) => a - b)[told.length >> 1];
  return {
    personId: subjectId(documentId),
    fromYear: birth ?? (alive === undefined ? null : alive - LONGEST_LIFE),
    toYear: death ?? (alive === undefined ? null : alive + LONGEST_LIFE),
  };
}

/** Most of the dates must fit, not all: one misread date should not split a person in two. */
export function fitsLife(times: Years[], { fromYear, toYear }: KnownSubject): boolean {
  if (fromYear === null || toYear === null || !times.length) return true;
  // A year's leeway for two calendars.
  return times.filter(([first, last]) => last >= fromYear - 1 && first <= toYear + 1).length > times.length / 2;
}
