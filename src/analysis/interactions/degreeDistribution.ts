import type { ResultOf } from '../analyses';
import { degreeCounts, networkOf } from '../network/networkOf';
import { powerLaw } from '../network/powerLaw';
import type { With } from '../parameters';
import type { InteractionRow } from '../rows';

export function degreeDistribution(
  interactions: InteractionRow[],
  { minDegree }: With<never, 'minDegree'>,
): ResultOf<'degreeDistribution'> {
  const network = networkOf(interactions);
  const counts = degreeCounts(network);
  let atLeast = network.order;
  const rows = counts.map(([degree, count]) => {
    const shareAtLeast = atLeast / network.order;
    atLeast -= count;
    return { degree, count, share: count / network.order, shareAtLeast };
  });
  return { people: network.order, links: network.size, ...powerLaw(counts, minDegree), rows };
}
