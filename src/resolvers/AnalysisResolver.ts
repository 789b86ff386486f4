import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { ANALYSES, ANALYSIS_NAMES, type Request } from '../analysis/analyses';
import { AnalysisPool } from '../analysis/analysisPool';
import type { Settings } from '../analysis/parameters';
import { LifepathsError } from '../domain/errors';
import { argumentsOf, DEFAULT_LIMIT, MAX_ROWS, resultTypeOf } from '../schema/analyses';
import type { Context } from '../server/graphqlServer';

type Arguments = Pick<Request, 'cohort'> & Partial<Settings>;

// An analysis costs as much as a full table, even where only its summary is asked for.
const complexity = ({ childComplexity }: { childComplexity: number }): number => Math.max(MAX_ROWS, childComplexity);
const pool = new AnalysisPool();

function withinRowLimit(result: object): object {
  for (const [name, rows] of Object.entries(result)) {
    if (!Array.isArray(rows) || rows.length <= MAX_ROWS) continue;
    throw new LifepathsError(
      'TOO_LARGE',
      `"${name}" would have ${rows.length} items, and the limit is ${MAX_ROWS}. Ask for less, or use "lifepaths analyze".`,
    );
  }
  return result;
}

/** Has a query for each analysis in the catalogue. */
@Resolver()
export class AnalysisResolver {}

for (const name of ANALYSIS_NAMES) {
  const analysis = ANALYSES[name];
  const [result, parameters] = [resultTypeOf(name, analysis), argumentsOf(analysis)];
  const value = async ({ cohort, ...settings }: Arguments, { graph, signal }: Context): Promise<object> => {
    const request = { name, cohort, settings: { ...settings, limit: settings.limit ?? DEFAULT_LIMIT } };
    return withinRowLimit(await pool.run(graph.connection, request, signal));
  };
  const { prototype } = AnalysisResolver;
  Object.defineProperty(prototype, name, { value });
  Reflect.defineMetadata('design:paramtypes', [parameters, Object], prototype, name);
  Args(() => parameters)(prototype, name, 0);
  Ctx()(prototype, name, 1);
  Query(() => result, { description: analysis.description, complexity })(prototype, name, { value });
}
