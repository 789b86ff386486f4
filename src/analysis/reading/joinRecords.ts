import { groupBy } from '../../domain/collections';
import { fold } from '../../domain/names';
import type { Membership } from '../grouping';

interface Identity {
  searchName: string;
  wikipediaTitle: string | null;
  wikidataId: string | null;
}

export type PersonIdentity = Identity & { id: string };
export type PersonRecord = Identity & Omit<Membership, 'personId'>;

const KEYS = ['wikidataId', 'wikipediaTitle'] as const;

/** Joins a table's records to people: by Wikidata id, else by Wikipedia title, else by a name that only one can have. */
export function joinRecords(records: PersonRecord[], people: PersonIdentity[]): Membership[] {
  const [byWikidataId, byTitle, byName] = [...KEYS, 'searchName' as const].map((key) =>
    groupBy(
      people.filter((person) => person[key]),
      (person) => person[key],
    ),
  );
  const namesakes = groupBy(records, ({ searchName }) => searchName);
  const isShared = new Map(
    [...namesakes].map(([name, same]) => [
      name,
      KEYS.some((key) => new Set(same.flatMap((one) => one[key] ?? [])).size > 1),
    ]),
  );

  const personOf = (record: PersonRecord): PersonIdentity | undefined => {
    const only = (found: PersonIdentity[] = []): PersonIdentity | undefined => {
      const person = found.length === 1 ? found[0] : undefined;
      return KEYS.some((key) => record[key] && person?.[key] && record[key] !== person[key]) ? undefined : person;
    };
    return (
      byWikidataId!.get(record.wikidataId)?.[0] ??
      byTitle!.get(record.wikipediaTitle)?.[0] ??
      // A subject read from plain text has its page's title only as its name.
      only(record.wikipediaTitle ? byName!.get(fold(record.wikipediaTitle)) : []) ??
      only(isShared.get(record.searchName) ? [] : byName!.get(record.searchName))
    );
  };
  // "Democrat" and "democrat" are one group, under the spelling that sorts first.
  return [...groupBy(records, ({ group }) => group.trim().toLowerCase()).values()].flatMap((spellings) => {
    const group = spellings.reduce((first, { group }) => (group < first ? group : first), spellings[0]!.group).trim();
    return spellings.flatMap((record) => {
      const person = personOf(record);
      return person ? { personId: person.id, group, startYear: record.startYear, endYear: record.endYear } : [];
    });
  });
}
