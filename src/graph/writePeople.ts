import { byId } from '../domain/collections';
import type { Person } from '../domain/identity';
import { forRows } from './forRows';
import type { Run } from './graph';
import type { Identities } from './identify';
import { personRow } from './rows';

export interface WrittenPeople {
  /** Those who had no node, and so have no stored facts. */
  added: Set<string>;
  /** Those whose facts now read differently, or are bounded by another life. */
  changed: string[];
}

type StoredPerson = Person & { itemId: string | null };

/** Makes the Person nodes equal what was concluded. Someone who gets a better id keeps their node. */
export async function writePeople(run: Run, { people, personOf, formerPersonOf }: Identities): Promise<WrittenPeople> {
  const stored = byId(await forRows<StoredPerson>(run, 'read/storedPeople', [...people.keys()]));
  const formerIds = new Map<string, string>();
  for (const [key, former] of formerPersonOf) {
    const id = personOf.get(key);
    if (key === former && id && people.has(id) && !stored.has(id) && !formerIds.has(id)) formerIds.set(id, former);
  }
  const differs = (person: Person, fields: (keyof Person)[]): boolean =>
    fields.some((field) => person[field] !== stored.get(person.id)?.[field]);
  const rows = [...people.values()].filter(
    (person) =>
      differs(person, ['name', 'born', 'died', 'wikipediaTitle', 'wikidataId']) ||
      person.wikidataId !== stored.get(person.id)!.itemId,
  );
  await forRows(run, 'write/renamePeople', [...formerIds]);
  await forRows(run, 'write/people', rows.map(personRow));
  const mayHaveItem = rows.filter(({ id, wikidataId }) => wikidataId ?? stored.get(id)?.itemId ?? formerIds.has(id));
  await forRows(
    run,
    'write/linkPeople',
    mayHaveItem.map(({ id }) => id),
  );

  const added = new Set([...people.keys()].filter((id) => !stored.has(id) && !formerIds.has(id)));
  const changed = rows.filter((person) => !added.has(person.id) && differs(person, ['name', 'born', 'died']));
  return { added, changed: changed.map(({ id }) => id) };
}
