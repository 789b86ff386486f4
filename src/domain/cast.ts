import { groupBy, unique } from './collections';
import type { Extraction, LifeEvent, PersonSpan } from './facts';
import { localId, nameKey, subjectId, subjectKeys, type Years } from './identity';
import { digest } from './ids';
import type { PersonKey } from './personGroups';
import { yearsOf } from './time';

/** A person as a fact names them.  */
export interface Naming extends Pick<PersonSpan, 'name' | 'link' | 'wikidataId'> {
  /** Their key, whatever the name. */
  key?: string;
  /** Neither their link nor their name says who they are. */
  isApart?: boolean;
}

/** A correction may say who the traveller is. */
export type CastExtraction = Extraction & { traveller?: Naming };

/** Someone as one document knows them, with the times of their facts there. */
export interface Character {
  key: PersonKey;
  times: Years[];
}

export interface Cast {
  characters: Character[];
  keyOf: (person: Naming) => string;
  /** The key of the subject or the traveller. */
  aboutKey: string | undefined;
}

type Appearance = { person: Naming } & Pick<LifeEvent, 'time' | 'role'>;

function appearancesIn({ events, interactions, trip }: Extraction, traveller: Naming | undefined): Appearance[] {
  return [
    ...events,
    ...interactions.flatMap(({ people, time }) => people.map((person) => ({ person, time }))),
    ...(traveller ? [{ time: null }, ...trip!.visits].map(({ time }) => ({ person: traveller, time })) : []),
  ];
}

function timesOf(appearances: Appearance[]): Years[] {
  return appearances.flatMap(({ time, role }): Years[] => {
    const years = yearsOf(time?.value);
    // A burial may come at any time after the life.
    return years ? [[role === 'burial' ? -Infinity : years[0], years[1]]] : [];
  });
}

/** The people of a document, each under a key that depends on nothing outside it. */
export function castOf(documentId: string, extraction: CastExtraction): Cast {
  const { subject, trip, scope } = extraction;
  const traveller = extraction.traveller ?? (trip?.traveller ? { name: trip.traveller } : undefined);
  const appearances = appearancesIn(extraction, traveller);
  const links = new Map(
    [...groupBy(appearances, ({ person }) => person.name)].map(([name, named]) => [
      name,
      unique(named.flatMap(({ person }) => person.link ?? [])).sort(),
    ]),
  );

  function keyOf({ key, name, link, wikidataId }: Naming): string {
    if (key) return key;
    if (name === subject?.name) return subjectId(documentId);
    if (scope) return `person:${digest({ scope }, name, link, wikidataId)}`;
    // The user names a traveller, so one name is one person in all their travelogues.
    if (name === trip?.traveller) return `person:${digest(null, name)}`;
    const isNamesake = link && link !== links.get(name)![0];
    return localId(documentId, isNamesake ? `${name}|${link}` : name);
  }

  function describe(id: string, named: Naming[]): PersonKey {
    if (subject && id === subjectId(documentId)) {
      const { name, born, died, wikipediaTitle: title, wikidataId } = subject;
      return { id, kind: 'subject', name, born, died, title, wikidataId, names: subjectKeys(subject) };
    }
    const { name } = named[0]!;
    if (named.some(({ isApart }) => isApart)) return { id, kind: 'name', name };
    const title = named.find(({ link }) => link)?.link;
    const wikidataId = named.find((person) => person.wikidataId)?.wikidataId;
    const besides = subject && !scope ? subjectId(documentId) : undefined;
    return { id, kind: 'name', name, title, wikidataId, ...(!title && { nameKey: nameKey(name), besides }) };
  }

  const byKey = groupBy(appearances, ({ person }) => keyOf(person));
  const about = subject ? { name: subject.name } : traveller;
  const aboutKey = about && keyOf(about);
  if (aboutKey && !byKey.has(aboutKey)) byKey.set(aboutKey, []);
  const characters = [...byKey].map(([id, told]) => ({
    key: describe(
      id,
      told.map(({ person }) => person),
    ),
    times: timesOf(told),
  }));
  return { characters, keyOf, aboutKey };
}
