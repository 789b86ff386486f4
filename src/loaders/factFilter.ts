import { LifepathsError } from '../domain/errors';
import { ALWAYS, type Period } from '../domain/presenceKeys';
import { boundsOf } from '../domain/time';
import type { Parameters } from '../graph/graph';
import type { InteractionArguments, TrajectoryArguments } from '../schema/arguments';

export type FactFilter = TrajectoryArguments & InteractionArguments;
type Filter = Partial<FactFilter>;

/** The days asked for, which leave out undated facts. Undefined if no period was given. */
export function periodOf(filter: Filter): Period | undefined {
  if (!filter.from && !filter.to) return undefined;
  const from = filter.from ? boundsOf(filter.from).earliest : -Infinity;
  const to = filter.to ? boundsOf(filter.to).latest : Infinity;
  if (from > to) throw new LifepathsError('BAD_INPUT', '"from" is later than "to".');
  return { from: Math.max(from, ALWAYS.from), to: Math.min(to, ALWAYS.to - 1) };
}

export function checkRange(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new LifepathsError('BAD_INPUT', `"${name}" must be from ${least} to ${most}, not ${value}.`);
}

/** The `$filter` of a query. Null means no filter. It is one map, since Neo4j plans again for each mix of parameter types. */
export function filterParameters(filter: Filter): Parameters {
  return {
    filter: {
      period: periodOf(filter) ?? null,
      confidence: checkRange('minConfidence', filter.minConfidence ?? 0, 0, 1),
      types: filter.types ?? null,
      categories: filter.categories ?? null,
      stances: filter.stances ?? null,
    },
  };
}
