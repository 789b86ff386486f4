import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type RequestHandler, type Response } from 'express';
import { BatchedReads } from '../loaders/batchedReads';
import { Loaders } from '../loaders/loaders';
import { accessOf, ownPagesOnly, type Access } from './access';
import type { Context } from './graphqlServer';
import { checkShape } from './shapeLimit';

const smallBody = express.json({ limit: '1mb' });
// Room for the longest document, with every character escaped.
const largeBody = express.json({ limit: '16mb' });

const shapeLimit: RequestHandler = (request, _response, next) => {
  const { query } = (request.method === 'GET' ? request.query : (request.body ?? {})) as { query?: unknown };
  if (typeof query === 'string') checkShape(query);
  next();
};

/** Someone who opens the address in a browser wants to try a query. */
const toEditor: RequestHandler = (request, response, next) => {
  const isOpened = request.method === 'GET' && !request.query.query && request.accepts('json', 'html') === 'html';
  if (isOpened) response.redirect('/graphiql');
  else next();
};

function leaving(response: Response): AbortSignal {
  const client = new AbortController();
  response.on('close', () => response.writableFinished || client.abort());
  return client.signal;
}

/** All that a request to /graphql passes through, the cheapest refusals first. */
export function endpoint(
  apollo: ApolloServer<Context>,
  shared: Omit<Context, 'loaders' | 'access' | 'signal'>,
): RequestHandler[] {
  const reads = new BatchedReads(shared.graph);
  const admit: RequestHandler = (request, response, next) => {
    const access = (response.locals.access = accessOf(shared.options, request.headers.authorization));
    response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
    if (shared.options.token && !access.hasToken) response.setHeader('www-authenticate', 'Bearer');
    access.checkRead();
    // Apollo expects a body that was at least looked at.
    request.body ??= {};
    (access.hasToken ? largeBody : smallBody)(request, response, next);
  };
  const answer = expressMiddleware(apollo, {
    context: ({ res }) =>
      Promise.resolve({
        ...shared,
        access: res.locals.access as Access,
        signal: leaving(res),
        loaders: new Loaders(shared.graph, reads),
      }),
  });
  return [toEditor, ownPagesOnly(shared.options), admit, shapeLimit, answer];
}
