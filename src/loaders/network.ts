import { maxBy } from '../domain/collections';
import type { Stance } from '../domain/taxonomy';
import type { Parameters } from '../graph/graph';
import type { Interaction } from '../schema/facts';
import {
  LINKS_PER_PERSON,
  MAX_DEPTH,
  MAX_NETWORK_SIZE,
  type Chain,
  type ChainArguments,
  type Network,
  type NetworkArguments,
  type NetworkLink,
  type NetworkMember,
} from '../schema/Network';
import type { Person } from '../schema/Person';
import { checkRange, filterParameters } from './factFilter';
import type { Loaders } from './loaders';
import type { Selection } from './selection';

type Member = Omit<NetworkMember, 'degree'>;
type Tie = Pick<NetworkLink, 'sourceId' | 'targetId'> & { stances: Stance[] };

/** Ring by ring, so that a famous neighbour costs no more than the limit allows. */
async function around(
  loaders: Loaders,
  id: string,
  rings: number,
  limit: number,
  filter: Parameters,
): Promise<Member[]> {
  const members: Member[] = [{ person: await loaders.knownPerson(id), depth: 0 }];
  for (let depth = 1; depth <= rings && members.length < limit; depth++) {
    const rows = await loaders.read<{ person: Person }>('read/neighbours', {
      ...filter,
      ids: members.flatMap((member) => (member.depth === depth - 1 ? member.person.id : [])),
      known: members.map(({ person }) => person.id),
      limit: limit - members.length,
    });
    members.push(...rows.map(({ person }) => ({ person, depth })));
  }
  return members;
}

function toLink({ sourceId, targetId, stances }: Tie): NetworkLink {
  const counts = { adversarial: 0, cooperative: 0, neutral: 0 };
  for (const stance of stances) counts[stance]++;
  const stance = maxBy(Object.entries(counts), ([, count]) => count)![0];
  return { sourceId, targetId, ...counts, count: stances.length, stance };
}

export async function networkOf(loaders: Loaders, request: NetworkArguments): Promise<Network> {
  const filter = filterParameters(request);
  const size = checkRange('first', request.first, 1, MAX_NETWORK_SIZE);
  const rings = checkRange('depth', request.depth, 0, MAX_DEPTH);
  const found = request.personId
    ? await around(loaders, request.personId, rings, size + 1, filter)
    : await loaders.read<Member>('read/bestConnected', { ...filter, limit: size + 1 });
  const members = found.slice(0, size);
  const ids = members.map(({ person }) => person.id);
  const maxLinks = size * LINKS_PER_PERSON;
  const ties = await loaders.read<Tie>('read/linksAmong', { ...filter, ids, limit: maxLinks + 1 });
  const links = ties.slice(0, maxLinks).map(toLink);
  const degrees = new Map<string, number>();
  for (const { sourceId, targetId } of links)
    for (const id of [sourceId, targetId]) degrees.set(id, (degrees.get(id) ?? 0) + 1);
  return {
    members: members.map((member) => ({ ...member, degree: degrees.get(member.person.id) ?? 0 })),
    links,
    truncated: found.length > size || ties.length > maxLinks,
  };
}

export async function chainBetween(
  loaders: Loaders,
  request: ChainArguments,
  selection: Selection,
): Promise<Chain | null> {
  const filter = filterParameters(request);
  const [one, other] = await Promise.all([
    loaders.knownPerson(request.fromPersonId),
    loaders.knownPerson(request.toPersonId),
  ]);
  if (one.id === other.id) return { people: [one], interactions: [] };
  const [path] = await loaders.read<{ ids: string[] }>('read/chain', { ...filter, fromId: one.id, toId: other.id });
  if (!path) return null;
  const [people, interactions] = await Promise.all([
    Promise.all(path.ids.filter((_, index) => index % 2 === 0).map((id) => loaders.knownPerson(id))),
    Promise.all(path.ids.filter((_, index) => index % 2 === 1).map((id) => loaders.fact(id, selection))),
  ]);
  return { people, interactions: interactions as Interaction[] };
}
