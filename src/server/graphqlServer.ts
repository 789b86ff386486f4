import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { OperationTypeNode, type GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import type { Loaders } from '../loaders/loaders';
import type { Access } from './access';
import { asRefusal, formatError } from './errors';
import { createSchema } from './schema';
import type { ServiceOptions } from './settings';
import { MAX_QUERY_TOKENS } from './shapeLimit';
import { checkSize } from './sizeLimit';
import type { TextReader } from './textReader';

export interface Context {
  graph: Graph;
  loaders: Loaders;
  access: Access;
  /** Aborts if the client leaves before its answer. */
  signal: AbortSignal;
  texts: TextReader;
  options: ServiceOptions;
}

const QUERY_MISTAKES: unknown[] = ['GRAPHQL_PARSE_FAILED', 'GRAPHQL_VALIDATION_FAILED', 'BAD_USER_INPUT', 'BAD_INPUT'];

const listener: GraphQLRequestListener<Context> = {
  didResolveOperation(context) {
    try {
      if (context.operation?.operation === OperationTypeNode.MUTATION) context.contextValue.access.checkChange();
      checkSize(context);
      return Promise.resolve();
    } catch (error) {
      return Promise.reject(error instanceof LifepathsError ? asRefusal(error) : (error as Error));
    }
  },
  // GraphQL over HTTP: a client that asks for plain JSON cannot tell our 400 from a proxy's, so it gets 200.
  willSendResponse({ request, response: { http, body } }) {
    const accept = request.http?.headers.get('accept') ?? '';
    const code = body.kind === 'single' && body.singleResult.errors?.[0]?.extensions?.code;
    const wantsPlainJson = accept.includes('application/json') && !accept.includes('graphql-response');
    if (wantsPlainJson && QUERY_MISTAKES.includes(code)) http.status = 200;
    return Promise.resolve();
  },
};
const guards: ApolloServerPlugin<Context> = { requestDidStart: () => Promise.resolve(listener) };

/** What one mutation returns, and what the next one reads, must not come from before the change. */
function forgettingReads(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const resolve = field.resolve!;
    field.resolve = async (root, values, context: Context, info) => {
      context.loaders.clear();
      const result = await resolve(root, values, context, info);
      context.loaders.clear();
      return result;
    };
  }
  return schema;
}

export function createGraphqlServer(log: Logger): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema: forgettingReads(createSchema()),
    formatError: (formatted, error) => formatError(formatted, error, log),
    logger: log,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_QUERY_TOKENS },
    plugins: [
      guards,
      // It would watch every field for hints that none gives.
      ApolloServerPluginCacheControlDisabled(),
      // Apollo's landing page and reports would reach other hosts.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
    ],
  });
}
