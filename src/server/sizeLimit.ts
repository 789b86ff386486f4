import type { ApolloServerPlugin } from '@apollo/server';
import { getNullableType, GraphQLError, isLeafType, isListType, getNamedType } from 'graphql';
import { fieldExtensionsEstimator, getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';

const MAX_OBJECTS = 500_000;
const MAX_QUERY_FIELDS = 2000;

function objectsOf({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  if (isLeafType(getNamedType(field.type))) return 0;
  if (typeof args.first === 'number') return 1 + Math.max(0, args.first) * childComplexity;
  // Lists with no paging are short: two people, a few containers or tellings.
  const isShortList = isListType(getNullableType(field.type)) && !['nodes', 'edges'].includes(field.name);
  return (isShortList ? 2 : 1) * (1 + childComplexity);
}

/** People and facts refer to each other, so a short query can ask for billions of rows. This counts them first. */
export const sizeLimit: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ schema, document, request: { variables, operationName } }) {
        const refuse = (message: string, code: string): Promise<never> =>
          Promise.reject(new GraphQLError(message, { extensions: { code, http: { status: 400 } } }));
        try {
          const options = { schema, query: document, variables, operationName, maxQueryNodes: MAX_QUERY_FIELDS };
          const objects = getComplexity({ ...options, estimators: [fieldExtensionsEstimator(), objectsOf] });
          if (objects <= MAX_OBJECTS) return Promise.resolve();
          return refuse(
            `This query could return ${objects} objects, and the limit is ${MAX_OBJECTS}. Lower "first", or nest less.`,
            'TOO_LARGE',
          );
        } catch (error) {
          return refuse((error as Error).message, 'BAD_INPUT');
        }
      },
    }),
};
