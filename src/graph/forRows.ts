import { cypher, type FactLabel } from './cypherFiles';
import type { Run } from './graph';

/** Runs a query of cypher/ on `$rows`. With none it costs nothing, not even the planning of the query. */
export function forRows<Result>(run: Run, name: string, rows: unknown[], label?: FactLabel): Promise<Result[]> {
  return rows.length ? run<Result>(cypher(name, label), { rows }) : Promise.resolve([]);
}
