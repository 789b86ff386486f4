import type { GraphQLRequestContextDidResolveOperation } from '@apollo/server';
import { getNullableType, isLeafType, isListType, getNamedType } from 'graphql';
import { fieldExtensionsEstimator, getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { LRUCache } from 'lru-cache';
import { LifepathsError, messageOf } from '../domain/errors';

const MAX_OBJECTS = 500_000;

function objectsOf({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  if (isLeafType(getNamedType(field.type))) return 0;
  if (typeof args.first === 'number') return 1 + Math.max(0, args.first) * childComplexity;
  // Lists that declare no size are short: two people, a few containers or tellings.
  const isShortList = isListType(getNullableType(field.type)) && !['nodes', 'edges'].includes(field.name);
  return (isShortList ? 2 : 1) * (1 + childComplexity);
}

const ESTIMATORS = [fieldExtensionsEstimator(), objectsOf];
const passed = new LRUCache<string, true>({ maxSize: 2_000_000, sizeCalculation: (_, key) => key.length });

/** People and facts refer to each other, so a short query can ask for billions of rows. This counts them first. */
export function checkSize(context: GraphQLRequestContextDidResolveOperation<object>): void {
  const { schema, document, queryHash, request } = context;
  const { variables, operationName } = request;
  // Only numbers and flags decide the size, so one count serves every id and search.
  const sizes = Object.entries<unknown>(variables ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' || typeof value === 'boolean' || value === null ? value : typeof value,
  ]);
  const key = JSON.stringify([queryHash, operationName, sizes]);
  if (passed.get(key)) return;
  let objects: number;
  try {
    objects = getComplexity({ schema, query: document, variables, operationName, estimators: ESTIMATORS });
  } catch (error) {
    throw new LifepathsError('BAD_INPUT', messageOf(error));
  }
  if (objects > MAX_OBJECTS) {
    throw new LifepathsError(
      'TOO_LARGE',
      `This query could return ${objects} objects, and the limit is ${MAX_OBJECTS}. Lower "first", or nest less.`,
    );
  }
  passed.set(key, true);
}
