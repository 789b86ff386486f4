import { mean, sum } from 'simple-statistics';
import type { ResultOf } from '../analyses';
import { degreeCounts, networkOf, type Network } from '../network/networkOf';
import { powerLaw } from '../network/powerLaw';
import type { With } from '../parameters';
import type { Periods } from '../periods';
import type { InteractionRow } from '../rows';
import { addTo, ratio } from '../tallies';

/** Each triangle is found once from each of its links, for the corner opposite. */
function trianglesAt(network: Network): Map<string, number> {
  const triangles = new Map<string, number>();
  network.forEachEdge((_key, _link, one, other) => {
    const [lesser, hub] = network.degree(one) < network.degree(other) ? [one, other] : [other, one];
    network.forEachNeighbor(lesser, (third) => {
      if (network.hasEdge(third, hub)) addTo(triangles, third);
    });
  });
  return triangles;
}

function coefficients(network: Network): { coefficient: number; transitivity: number } {
  const triangles = trianglesAt(network);
  const triples = (id: string): number => (network.degree(id) * (network.degree(id) - 1)) / 2;
  return {
    coefficient: mean(network.mapNodes((id) => ratio(triangles.get(id) ?? 0, triples(id)) ?? 0)),
    transitivity: ratio(sum([...triangles.values()]), sum(network.mapNodes(triples))) ?? 0,
  };
}

export function clustering(
  interactions: InteractionRow[],
  periods: Periods,
  { minDegree }: With<never, 'minDegree'>,
): ResultOf<'clustering'> {
  const rows = periods.split(interactions).map(([period, during]) => {
    const network = networkOf(during);
    const fit = powerLaw(degreeCounts(network), minDegree);
    return { ...period, people: network.order, links: network.size, ...coefficients(network), ...fit };
  });
  return { leftOut: interactions.length - periods.dated(interactions).length, rows };
}
