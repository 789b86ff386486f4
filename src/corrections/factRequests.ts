/** What a user may say of a fact, and the checks on it. */
import type { Naming } from '../domain/cast';
import { MAX_NAME_LENGTH } from '../domain/document';
import { refuse } from '../domain/errors';
import { digest } from '../domain/ids';
import type { Tie } from '../domain/personGroups';
import type { ActivityType, Role, Stance } from '../domain/taxonomy';
import { singleSpaced } from '../domain/text';
import type { TimeValue } from '../domain/time';
import type { Run } from '../graph/graph';
import { checkedText, ONE_PERSON } from './checks';
import { findPerson } from './people';
import type { PlaceRequest } from './places';

/** A person of the graph by id, or someone by name, as if the document had written it. */
export interface PersonRequest {
  id?: string | null;
  name?: string | null;
}

export interface FactRequest {
  people?: PersonRequest[] | null;
  type?: ActivityType | null;
  role?: Role | null;
  stance?: Stance | null;
  time?: TimeValue | null;
  place?: PlaceRequest | null;
}

export interface ChosenPerson {
  id?: string;
  name: string;
}

export async function choosePeople(run: Run, requests: PersonRequest[]): Promise<ChosenPerson[]> {
  const people: ChosenPerson[] = [];
  for (const { id, name } of requests) {
    if (Boolean(id) === Boolean(name)) refuse('Give each person either an "id" or a "name".');
    people.push(id ? await findPerson(run, id) : { name: singleSpaced(checkedText('name', name!, MAX_NAME_LENGTH)) });
  }
  if (new Set(people.map(({ id, name }) => id ?? name)).size < people.length) refuse(ONE_PERSON);
  return people;
}

/** How a document is to name a chosen person, and the tie that makes that name this person. */
export function namingOf(documentId: string, { id, name }: ChosenPerson): { naming: Naming; ties: Tie[] } {
  if (!id) return { naming: { name }, ties: [] };
  const key = `person:${digest({ chosen: id }, documentId, name)}`;
  return { naming: { name, key, isApart: true }, ties: [[key, id]] };
}

/** `type` is the one that the fact is to have, and is absent for an interaction. */
export function checkKind(request: FactRequest, type: ActivityType | undefined): void {
  const [kind, count] = type ? ['An activity', 1] : ['An interaction', 2];
  const foreign = (type ? (['stance'] as const) : (['type', 'role'] as const)).find((field) => request[field]);
  if (foreign) refuse(`${kind} has no "${foreign}".`);
  if (request.people && request.people.length !== count)
    refuse(`${kind} has ${count === 1 ? 'one person' : 'two people'}.`);
  if (request.role && (request.role === 'burial') !== (type === 'death'))
    refuse('A death, and only a death, can have the role BURIAL, and it has no other.');
}
