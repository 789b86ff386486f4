import type { Extraction, Fact, LifeEvent, PersonSpan } from './facts';
import { unique } from './collections';
import { digest } from './ids';
import { fold, parseName, withoutQualifier } from './names';
import { yearsOf } from './time';

export interface Person {
  id: string;
  name: string;
  /** Life dates as EDTF. Only a document about the person gives them. */
  born: string | null;
  died: string | null;
}

/** A document's subject, as others find them by name. The years bound the life generously, and are null when unknown. */
export interface KnownSubject {
  personId: string;
  fromYear: number | null;
  toYear: number | null;
}

type Dated = Pick<LifeEvent, 'time' | 'role'>;

const LONGEST_LIFE = 110;

export function subjectId(documentId: string): string {
  return `person:${digest(documentId)}`;
}

/** The key under which a name is matched across documents. A single word is too common to have one. */
function nameKey(name: string): string | undefined {
  const { words, generation } = parseName(name);
  const whole = fold(withoutQualifier(name));
  // The title is part of the name in "Queen Victoria", and changes who is meant in "Mrs John Hale".
  const key =
    words.length + Number(Boolean(generation)) < 2 || /^(?:mrs|madame|mme) /.test(whole)
      ? whole
      : [...words, generation ?? []].flat().join(' ');
  return key.includes(' ') ? key.slice(0, 200) : undefined;
}

export function subjectKeys({ subject }: Extraction): string[] {
  const fullAliases =
    subject?.aliases.filter((alias) => parseName(alias).words.filter((word) => word.length > 1).length > 1) ?? [];
  return subject ? unique([subject.name, ...fullAliases].flatMap((name) => nameKey(name) ?? [])) : [];
}

/** Everyone with a fact in the document, by name, with those facts. */
function factsByName({ events, interactions, trip }: Extraction): Map<string, Dated[]> {
  const facts = new Map<string, Dated[]>();
  const add = ({ name }: PersonSpan, fact: Fact): unknown => facts.get(name)?.push(fact) ?? facts.set(name, [fact]);
  for (const event of events) add(event.person, event);
  for (const interaction of interactions) for (const person of interaction.people) add(person, interaction);
  if (trip?.traveller) facts.set(trip.traveller, trip.visits);
  return facts;
}

export function mentionedKeys(extraction: Extraction): string[] {
  const others = [...factsByName(extraction).keys()].filter((name) => name !== extraction.subject?.name);
  return unique(others.flatMap((name) => nameKey(name) ?? []));
}

export function knownSubject(documentId: string, extraction: Extraction): KnownSubject {
  const { name, born, died } = extraction.subject!;
  const finite = (year: number | undefined): number | undefined => (Number.isFinite(year) ? year : undefined);
  const [birth, death] = [finite(yearsOf(born)?.[0]), finite(yearsOf(died)?.[1])];
  const told = (factsByName(extraction).get(name) ?? [])
    .flatMap((fact) => yearsOf(fact.time?.value) ?? [])
    .filter(Number.isFinite);
  const alive = birth ?? death ?? told.sort((a, b) => a - b)[told.length >> 1];
  return {
    personId: subjectId(documentId),
    fromYear: birth ?? (alive === undefined ? null : alive - LONGEST_LIFE),
    toYear: death ?? (alive === undefined ? null : alive + LONGEST_LIFE),
  };
}

/** Most of the dates must fit, not all: one misread date should not split a person in two. */
function fitsLife(facts: Dated[], { fromYear, toYear }: KnownSubject): boolean {
  if (fromYear === null || toYear === null) return true;
  const fits = facts.flatMap((fact) => {
    const years = yearsOf(fact.time?.value);
    // A year's leeway for two calendars. A burial may come at any time after the life.
    return years ? years[1] >= fromYear - 1 && (years[0] <= toYear + 1 || fact.role === 'burial') : [];
  });
  return !fits.length || fits.filter(Boolean).length > fits.length / 2;
}

export interface Cast {
  /** The person id for each name of the document. */
  ids: Map<string, string>;
  /** The people whom this document alone defines: its subject, and those who joined no other subject. */
  own: Person[];
}

/** Who is who in a document. A full name joins a subject only if no other subject has it and the dates fit the life. */
export function castOf(documentId: string, extraction: Extraction, subjectsByKey: Map<string, KnownSubject[]>): Cast {
  const { subject } = extraction;
  const own: Person[] = subject
    ? [{ id: subjectId(documentId), name: subject.name, born: subject.born, died: subject.died }]
    : [];
  const ids = new Map(own.map(({ name, id }) => [name, id]));
  for (const [name, facts] of factsByName(extraction)) {
    if (ids.has(name)) continue;
    const [known, rival] = subjectsByKey.get(nameKey(name) ?? '') ?? [];
    const joins = known && !rival && known.personId !== subjectId(documentId) && fitsLife(facts, known);
    // The user names a traveller, so one name is one person in all their travelogues.
    const id = joins ? known.personId : `person:${digest(extraction.trip ? null : documentId, name)}`;
    if (!joins) own.push({ id, name, born: null, died: null });
    ids.set(name, id);
  }
  return { ids, own };
}
