import { ApolloServer } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import {
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import type { Loaders } from '../loaders/loaders';
import { createSchema } from './schema';
import { sizeLimit } from './sizeLimit';

export interface Context {
  graph: Graph;
  loaders: Loaders;
}

const MAX_QUERY_TOKENS = 3000;

function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof LifepathsError) return { ...formatted, extensions: { code: cause.code } };
  if (cause instanceof GraphQLError) return formatted;
  // The driver's messages quote Cypher, so they go to the log only.
  console.error(cause);
  return {
    ...formatted,
    message: 'The service failed. Its log has the cause.',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

export function createGraphqlServer(): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema: createSchema(),
    formatError,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_QUERY_TOKENS },
    // Apollo's landing page and reports would reach other hosts.
    plugins: [
      sizeLimit,
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
    ],
  });
}
