import { LifepathsError } from '../domain/errors';
import { boundsOf } from '../domain/time';
import type { Parameters } from '../graph/graph';
import { toDate } from '../graph/values';
import type { InteractionArguments, TrajectoryArguments } from '../schema/arguments';

export type FactFilter = TrajectoryArguments & InteractionArguments;

/** The query parameters for the filters. Null means no filter. */
export function filterParameters({ from, to, minConfidence, types, categories, stances }: FactFilter): Parameters {
  const earliest = from ? boundsOf(from).earliest : -Infinity;
  const latest = to ? boundsOf(to).latest : Infinity;
  const confidence = minConfidence ?? 0;
  if (earliest > latest) throw new LifepathsError('BAD_INPUT', '"from" is later than "to".');
  if (confidence < 0 || confidence > 1)
    throw new LifepathsError('BAD_INPUT', `"minConfidence" must be from 0 to 1, not ${confidence}.`);
  return {
    from: toDate(earliest),
    to: toDate(latest),
    confidence,
    types: types ?? null,
    categories: categories ?? null,
    stances: stances ?? null,
  };
}
