import { parseEdtf, lastDay, yearOf } from '../../domain/time';
import { cypher } from '../../graph/cypherFiles';
import type { Graph, Parameters } from '../../graph/graph';
import type { Onset } from '../rows';

/** A year, an EDTF value, or null for an undated fact. */
export type StoredTime = number | string | null;

/** Streams a query, and keeps only what `convert` makes of each row. */
export async function rowsOf<Row, Kept = Row>(
  graph: Graph,
  name: string,
  parameters: Parameters = {},
  convert: (row: Row) => Kept | undefined = (row) => row as unknown as Kept,
): Promise<Kept[]> {
  const rows: Kept[] = [];
  await graph.stream(cypher(`analysis/${name}`), parameters, (row) => {
    const kept = convert(row as Row);
    if (kept !== undefined) rows.push(kept);
    return Promise.resolve();
  });
  return rows;
}

/** "Until 1940" is placed by the one date that it gives, as it is in a life path. */
export function onsetOf(time: StoredTime): Onset | null {
  if (typeof time === 'number') return [time, time];
  const value = time === null ? undefined : parseEdtf(time);
  const point = value?.start ?? value?.end;
  return point ? [point.year, yearOf(lastDay(point))] : null;
}
