import { UndirectedGraph } from 'graphology';
import type { Stance } from '../../domain/taxonomy';
import type { InteractionRow, PersonRow } from '../rows';
import { countBy } from '../tallies';

const WEIGHTS: Record<Stance, number> = { cooperative: 2, neutral: 1, adversarial: -2 };

export type Network = UndirectedGraph<PersonRow, Record<Stance | 'weight', number>>;

/** One link for each pair, with the sum of the weights of their interactions. */
export function networkOf(interactions: InteractionRow[]): Network {
  const network: Network = new UndirectedGraph();
  for (const { people, stance } of interactions) {
    for (const person of people) if (!network.hasNode(person.id)) network.addNode(person.id, person);
    const [{ id: one }, { id: other }] = people;
    const link = network.getEdgeAttributes(
      network.edge(one, other) ??
        network.addEdge(one, other, { weight: 0, cooperative: 0, neutral: 0, adversarial: 0 }),
    );
    link.weight += WEIGHTS[stance];
    link[stance]++;
  }
  return network;
}

/** Each degree that occurs with its number of people, the lowest first. */
export function degreeCounts(network: Network): [degree: number, count: number][] {
  return [...countBy(network.nodes(), (id) => network.degree(id))].sort(([a], [b]) => a - b);
}
