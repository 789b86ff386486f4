import { unique } from '../domain/collections';
import { refuse } from '../domain/errors';
import { ANALYSES, type Request } from './analyses';
import { COHORT, PARAMETERS, type Cohort, type Parameter, type Settings } from './parameters';

/** The values that were given. Null and an empty list mean none. */
function given(values: object, parameters: Record<string, Parameter>): object {
  const entries = Object.entries(values as Record<string, unknown>).flatMap(([name, value]) => {
    const range = parameters[name]?.range;
    if (typeof value === 'number' && range && (value < range[0] || value > range[1]))
      refuse(`"${name}" must be from ${range[0]} to ${range[1]}, not ${value}.`);
    if (Array.isArray(value)) return value.length ? [[name, unique(value)]] : [];
    return value === null || value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries) as object;
}

/** The request with its defaults filled in, if it makes sense. */
export function checkRequest(request: Request): { cohort: Cohort; settings: Settings } {
  const cohort: Cohort = given(request.cohort ?? {}, COHORT);
  const settings = { ...ANALYSES[request.name].defaults, ...given(request.settings ?? {}, PARAMETERS) };
  if ((cohort.from ?? -Infinity) > (cohort.to ?? Infinity)) refuse('"from" is later than "to".');
  if (settings.groups && !settings.groupBy) refuse('"groups" needs "groupBy", such as party or occupation.');
  if (settings.withEveryType && !settings.types) refuse('"withEveryType" needs "types", such as education and career.');
  return { cohort, settings: settings as Settings };
}
