import { readFileSync } from 'node:fs';
import { packagePath } from '../packagePath';

/** The two kinds of fact, each with the relationship from its people. */
const FACT_EDGES = { Activity: 'DID', Interaction: 'TOOK_PART' } as const;
export type FactLabel = keyof typeof FACT_EDGES;

export function labelOf(factId: string): FactLabel {
  return factId.startsWith('activity:') ? 'Activity' : 'Interaction';
}

const texts = new Map<string, string>();

/** A query from cypher/. One that serves both kinds of fact writes `:Fact` and `:FACT_EDGE` for them. */
export function cypher(name: string, label?: FactLabel): string {
  if (!texts.has(name)) texts.set(name, readFileSync(packagePath('cypher', `${name}.cypher`), 'utf8'));
  const text = texts.get(name)!;
  return label ? text.replaceAll(':FACT_EDGE', `:${FACT_EDGES[label]}`).replaceAll(':Fact', `:${label}`) : text;
}
