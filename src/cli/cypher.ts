import { Neo4jError } from 'neo4j-driver';
import { LifepathsError } from '../domain/errors';
import type { Parameters } from '../graph/graph';
import { asJson } from '../graph/values';
import { print } from './output';
import { withGraph } from './withGraph';

function readParameters(json: string): Parameters {
  try {
    const parameters: unknown = JSON.parse(json);
    if (typeof parameters === 'object' && parameters && !Array.isArray(parameters)) return parameters as Parameters;
  } catch {
    // Reported below, with the form that is wanted.
  }
  throw new LifepathsError('BAD_INPUT', `--params must be a JSON object, such as '{"name": "Marie Curie"}'.`);
}

export function cypher(query: string, { params = '{}' }: { params?: string }): Promise<void> {
  const parameters = readParameters(params);
  return withGraph((graph) =>
    graph
      .stream(query, parameters, (row) => print(JSON.stringify(row, asJson)))
      .catch((error: unknown) => {
        throw error instanceof Neo4jError ? new LifepathsError('BAD_INPUT', error.message) : error;
      }),
  );
}
