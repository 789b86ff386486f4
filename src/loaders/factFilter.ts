import { LifepathsError } from '../domain/errors';
import { ALWAYS, type Period } from '../domain/presenceKeys';
import { boundsOf } from '../domain/time';
import type { Parameters } from '../graph/graph';
import { toDate } from '../graph/values';
import type { InteractionArguments, TrajectoryArguments } from '../schema/arguments';

export type FactFilter = TrajectoryArguments & InteractionArguments;
type Filter = Partial<FactFilter>;

function bounds({ from, to }: Filter): Period {
  const period = { from: from ? boundsOf(from).earliest : -Infinity, to: to ? boundsOf(to).latest : Infinity };
  if (period.from > period.to) throw new LifepathsError('BAD_INPUT', '"from" is later than "to".');
  return period;
}

/** The days asked for, which leave out undated facts. Undefined if no period was given. */
export function periodOf(filter: Filter): Period | undefined {
  if (!filter.from && !filter.to) return undefined;
  const { from, to } = bounds(filter);
  return { from: Math.max(from, ALWAYS.from), to: Math.min(to, ALWAYS.to - 1) };
}

export function checkRange(name: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new LifepathsError('BAD_INPUT', `"${name}" must be from ${least} to ${most}, not ${value}.`);
}

/** The `$filter` of a query. Null means no filter. It is one map, since Neo4j plans again for each mix of parameter types. */
export function filterParameters(filter: Filter): Parameters {
  const { from, to } = bounds(filter);
  return {
    filter: {
      from: toDate(from),
      to: toDate(to),
      period: periodOf(filter) ?? null,
      confidence: checkRange('minConfidence', filter.minConfidence ?? 0, 0, 1),
      types: filter.types ?? null,
      categories: filter.categories ?? null,
      stances: filter.stances ?? null,
    },
  };
}
