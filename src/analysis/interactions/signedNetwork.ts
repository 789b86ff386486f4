import { unique } from '../../domain/collections';
import type { ResultOf } from '../analyses';
import { betweenMembers, partitionOf, withGroups, type Grouping } from '../grouping';
import { networkOf } from '../network/networkOf';
import type { With } from '../parameters';
import type { InteractionRow } from '../rows';

export function signedNetwork(
  interactions: InteractionRow[],
  grouping: Grouping,
  { groups, limit }: With<never, 'groups' | 'limit'>,
): ResultOf<'signedNetwork'> {
  const counted = (groups ? betweenMembers : withGroups)(interactions, grouping);
  const [network, partition] = [networkOf(counted), partitionOf(counted)];
  const rows = network
    .mapEdges((_key, link, sourceId, targetId, { name: source }, { name: target }) => ({
      row: { sourceId, source, targetId, target, ...link },
      count: link.cooperative + link.neutral + link.adversarial,
      degrees: network.degree(sourceId) + network.degree(targetId),
    }))
    .sort((a, b) => b.count - a.count || b.degrees - a.degrees)
    .slice(0, limit)
    .map(({ row }) => row);
  const people = unique(rows.flatMap(({ sourceId, targetId }) => [sourceId, targetId])).map((id) => ({
    personId: id,
    name: network.getNodeAttribute(id, 'name'),
    group: partition.get(id) ?? null,
    degree: network.degree(id),
  }));
  return { groupSource: grouping.source, totalPeople: network.order, totalLinks: network.size, rows, people };
}
