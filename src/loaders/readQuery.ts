import { cypher, type FactLabel } from '../graph/cypherFiles';

export type Parts = Record<string, string>;

function expand(text: string, parts: Parts): string {
  return text.replace(/<(\w+)>/g, (_, name: string) => expand(parts[name] ?? cypher(`read/parts/${name}`), parts));
}

const queries = new Map<string, string>();

/**
 * A query from cypher/, in which `<name>` stands for one of `parts`, or else for cypher/read/parts/name.cypher.
 * Parts are fixed text of our own. What users send travels as parameters.
 */
export function readQuery(name: string, label?: FactLabel, parts: Parts = {}): string {
  const key = [name, label, ...Object.values(parts)].join();
  if (!queries.has(key)) queries.set(key, expand(cypher(name, label), parts));
  return queries.get(key)!;
}
