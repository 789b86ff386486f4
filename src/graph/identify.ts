import { groupBy, unique } from '../domain/collections';
import { fitsLife, titleId, type KnownSubject, type Person, type Years } from '../domain/identity';
import { formerKey, groupKeys, isOnlyNamed, type Group, type PersonKey } from '../domain/personGroups';
import { forRows } from './forRows';
import type { Run } from './graph';
import { loadKeys, type StoredKey } from './loadKeys';

export interface Identities {
  /** The person of each key that was looked at. */
  personOf: Map<string, string>;
  people: Map<string, Person>;
  /** The former person of each key that has another now, or none. */
  formerPersonOf: Map<string, string>;
}

interface Namesakes {
  subjects: (KnownSubject & { currentId: string })[];
  namings: { id: string; years: number[][] }[];
}

function pairs(years: number[]): Years[] {
  return years.flatMap((year, at): Years[] => (at % 2 ? [[years[at - 1]!, year]] : []));
}

/** A full name joins a subject only if no other subject has it, and the dates fit the life. */
async function joinByName(run: Run, groups: Group[], personOf: Map<string, string>): Promise<void> {
  const named = new Map(groups.flatMap(({ keys }) => keys.filter((key) => key.nameKey).map((key) => [key.id, key])));
  const rows = [...groupBy(named.values(), ({ nameKey }) => nameKey)].map(([name, keys]) => ({
    name,
    ids: keys.map(({ id }) => id),
  }));
  const joined = new Map<string, string>();
  for (const { subjects, namings } of await forRows<Namesakes>(run, 'read/subjectsNamed', rows)) {
    const [person, rival] = unique(subjects.map(({ personId, currentId }) => personOf.get(personId) ?? currentId));
    for (const { id, years } of rival ? [] : namings) {
      const isOwnSubject = subjects.some(({ personId }) => personId === named.get(id)!.besides);
      if (!isOwnSubject && subjects.some((subject) => fitsLife(years.flatMap(pairs), subject))) joined.set(id, person!);
    }
  }
  for (const { keys } of groups) {
    const [person, rival] = unique(keys.flatMap(({ id }) => joined.get(id) ?? []));
    if (person && !rival) for (const { id } of keys) personOf.set(id, person);
  }
}

/** The keys of one person as they are to be stored. */
function keyRows({ keys, person }: Group, tied: Set<string>, personOf: Map<string, string>): StoredKey[] {
  const onlyLinks = ({ id, kind, title, wikidataId }: PersonKey): boolean =>
    kind === 'name' && Boolean(title) && !wikidataId && !tied.has(id);
  const members = keys.filter((key) => !onlyLinks(key)).length;
  return keys.map((key) => {
    const { id, kind, name, title, wikidataId, born, died, names, nameKey, besides } = key;
    return {
      ...{ id, kind, name, title, wikidataId, born, died, names, nameKey, besides },
      personId: personOf.get(id),
      group: members > 1 && !onlyLinks(key) ? person.id : undefined,
      awaits: onlyLinks(key) ? titleId(title!) : nameKey,
    };
  });
}

/**
 * Works out again whom these keys stand for, and the names that wait for a subject of one of `names`.
 * The result depends only on the documents, redirects, items and corrections that the graph holds.
 */
export async function identify(run: Run, seeds: PersonKey[], names: string[]): Promise<Identities> {
  const identities: Identities = { personOf: new Map(), people: new Map(), formerPersonOf: new Map() };
  const { personOf, people, formerPersonOf } = identities;
  const followers = async (awaited: string[]): Promise<PersonKey[]> =>
    (await forRows<{ id: string }>(run, 'read/keysAwaiting', unique(awaited))).flatMap(({ id }) =>
      personOf.has(id) ? [] : formerKey(id),
    );

  for (let asked = [...seeds, ...(await followers(names))]; asked.length;) {
    const { known, stored, ties } = await loadKeys(run, asked);
    const groups = groupKeys(known, ties);
    for (const { keys, person } of groups) for (const { id } of keys) personOf.set(id, person.id);
    await joinByName(run, groups.filter(isOnlyNamed), personOf);
    for (const { person } of groups) if (personOf.get(person.id) === person.id) people.set(person.id, person);

    const tied = new Set(ties.flat());
    const rows = groups.flatMap((group) => keyRows(group, tied, personOf));
    const isStored = (row: StoredKey): boolean =>
      (['kind', 'personId', 'group', 'awaits'] as const).every((field) => row[field] === stored.get(row.id)?.[field]);
    await forRows(
      run,
      'write/personKeys',
      rows.filter((row) => !isStored(row)),
    );
    await forRows(
      run,
      'write/deletePersonKeys',
      [...stored.keys()].filter((id) => !personOf.has(id)),
    );

    const moved = [...stored.values()].filter(({ id, personId }) => personId && personId !== personOf.get(id));
    for (const { id, personId } of moved) formerPersonOf.set(id, personId!);
    asked = await followers(moved.flatMap((key) => (key.kind === 'title' ? key.id : (key.names ?? []))));
  }
  return identities;
}
