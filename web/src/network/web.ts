import type { Stance } from '../api/graphql';

export interface Member {
  id: string;
  name: string;
  degree: number;
  group?: string | null;
}

export interface Tie {
  sourceId: string;
  targetId: string;
  count: number;
  stance: Stance;
}

/** A network as it is drawn. */
export interface Web {
  /** The best connected first. */
  members: Member[];
  links: Tie[];
}

/** Joins networks that may share people and links. */
export function webOf(people: Omit<Member, 'degree'>[], ties: Tie[]): Web {
  const links = [...new Map(ties.map((tie) => [[tie.sourceId, tie.targetId].sort().join('\n'), tie])).values()];
  const members = new Map(people.map((person) => [person.id, { ...person, degree: 0 }]));
  for (const { sourceId, targetId } of links) for (const id of [sourceId, targetId]) members.get(id)!.degree++;
  return { members: [...members.values()].sort((a, b) => b.degree - a.degree), links };
}

export function partnersOf({ links }: Web, id: string | null | undefined): Map<string, Tie> {
  const own = links.filter(({ sourceId, targetId }) => sourceId === id || targetId === id);
  return new Map(own.map((tie) => [tie.sourceId === id ? tie.targetId : tie.sourceId, tie]));
}
