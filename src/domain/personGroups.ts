/** Who is who: the keys that stand for one person, and which of them gives the id. */
import { unique } from './collections';
import { titleId, type Person } from './identity';
import { compareText } from './ids';

/** In the order in which they are chosen as a person's id. The last two never are. */
const KINDS = ['title', 'subject', 'name', 'item', 'former'] as const;

/** One way to say who someone is: a Wikipedia title, a document's subject or name, a Wikidata id, or a former id. */
export interface PersonKey {
  id: string;
  kind: (typeof KINDS)[number];
  name: string;
  /** What the document says of a subject or a name. */
  title?: string;
  wikidataId?: string;
  born?: string | null;
  died?: string | null;
  /** The keys of a subject's names. */
  names?: string[];
  /** The name under which it may join a subject, and the subject of its own document, whom it may not. */
  nameKey?: string;
  besides?: string;
}

export interface KnownKey extends PersonKey {
  /** A document names it. */
  isUsed: boolean;
  /** Where a title redirects to, or the title of an item. */
  leadsTo?: string | null;
  /** The item of a title. */
  itemId?: string | null;
}

/** A user said that the first key is the second. */
export type Tie = [merged: string, kept: string];

export interface Group {
  /** The one that gives the id is first. */
  keys: KnownKey[];
  person: Person;
}

export function titleKey(title: string): PersonKey {
  return { id: titleId(title), kind: 'title', name: title };
}

function itemKey(id: string): PersonKey {
  return { id, kind: 'item', name: id };
}

export function formerKey(id: string): PersonKey {
  return { id, kind: 'former', name: id };
}

/** The keys that this one says it is. */
export function impliedKeys({ title, wikidataId, leadsTo }: KnownKey): PersonKey[] {
  const page = title ?? leadsTo;
  return [...(page ? [titleKey(page)] : []), ...(wikidataId ? [itemKey(wikidataId)] : [])];
}

function personOf(keys: KnownKey[]): Person {
  const [first] = keys as [KnownKey];
  const wikipediaTitle = first.kind === 'title' ? first.name : null;
  const subjects = keys
    .filter(({ kind }) => kind === 'subject')
    .sort((a, b) => Number(b.title === wikipediaTitle) - Number(a.title === wikipediaTitle));
  const stated = [...subjects, ...keys].map((key) => key.wikidataId ?? key.itemId);
  return {
    id: first.id,
    name: (subjects[0] ?? first).name,
    born: subjects.find(({ born }) => born)?.born ?? null,
    died: subjects.find(({ died }) => died)?.died ?? null,
    wikipediaTitle,
    wikidataId: first.itemId ?? stated.find(Boolean) ?? null,
  };
}

/** Sorts keys into people, and leaves out those that nothing leads to. `known` holds all that they imply or are tied to. */
export function groupKeys(known: KnownKey[], ties: Tie[]): Group[] {
  const pages = new Set(known.flatMap(({ kind, title, isUsed }) => (kind === 'subject' && isUsed ? title : [])));
  // A page's own title stands, since the redirect may be older than the page.
  const keys = new Map(
    known.map((key) => [key.id, key.kind === 'title' && pages.has(key.name) ? { ...key, leadsTo: null } : key]),
  );
  const neighbours = new Map(known.map(({ id }): [string, string[]] => [id, []]));
  const join = (one: string, other: string): void => {
    neighbours.get(one)!.push(other);
    neighbours.get(other)!.push(one);
  };
  // A Set's iterator also visits what is added on the way.
  const live = new Set(known.flatMap(({ id, isUsed }) => (isUsed ? id : [])));
  for (const id of live) {
    for (const implied of impliedKeys(keys.get(id)!)) {
      live.add(implied.id);
      join(id, implied.id);
    }
  }
  for (const tie of ties) join(...tie);

  const merged = new Set(ties.map(([id]) => id));
  const rank = ({ id, kind, name, leadsTo, itemId, wikidataId }: KnownKey): string =>
    [KINDS.indexOf(kind), leadsTo, merged.has(id), !itemId, !(kind === 'title' && pages.has(name)), name === wikidataId]
      .map((part) => (typeof part === 'number' ? part : Number(Boolean(part))))
      .join('') + id;
  const waiting = new Set(live);
  const groups: Group[] = [];
  for (const start of waiting) {
    const ids = new Set([start]);
    for (const id of ids) {
      waiting.delete(id);
      for (const next of neighbours.get(id)!) ids.add(next);
    }
    const members = unique(ids)
      .map((id) => (live.has(id) ? keys.get(id)! : { ...formerKey(id), isUsed: false }))
      .sort((a, b) => compareText(rank(a), rank(b)));
    groups.push({ keys: members, person: personOf(members) });
  }
  return groups;
}

/** Whether names are all that is known, so that the person may be the subject of some document. */
export function isOnlyNamed({ keys }: Group): boolean {
  return keys.every(({ kind }) => kind === 'name' || kind === 'former');
}
