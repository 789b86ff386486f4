import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { LifepathsError, messageOf } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { Loaders } from '../loaders/loaders';
import { createGraphqlServer } from './graphqlServer';

export interface Service {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?)$/i;
const EXAMPLE =
  '{ people(first: 3) { nodes { name trajectory(first: 5) { nodes { type time { edtf } place { name } } } } } }';

export function exampleRequest(url: string): string {
  return `curl ${url}/graphql -H 'content-type: application/json' -d '${JSON.stringify({ query: EXAMPLE })}'`;
}

/** A web page can point its own name at 127.0.0.1 and then read a local service, unless the name is checked. */
const localNamesOnly: RequestHandler = (request, response, next) => {
  if (LOOPBACK.test(request.hostname)) next();
  else
    response
      .status(403)
      .json({ errors: [{ message: 'This service answers only as localhost.', extensions: { code: 'FORBIDDEN' } }] });
};

const badRequest: ErrorRequestHandler = (error: { status?: number }, _request, response, next) => {
  if (!error.status) next(error);
  else
    response
      .status(error.status)
      .json({ errors: [{ message: messageOf(error), extensions: { code: 'BAD_REQUEST' } }] });
};

export async function serve(graph: Graph, { host, port }: { host: string; port: number }): Promise<Service> {
  const apollo = createGraphqlServer();
  await apollo.start();
  const app = express().disable('x-powered-by').set('env', 'production');
  if (LOOPBACK.test(host)) app.use(localNamesOnly);
  app.get('/', (request, response) => {
    response
      .type('text')
      .send(`lifepaths answers GraphQL at /graphql. Try:\n\n${exampleRequest(`http://${request.host}`)}\n`);
  });
  app.get('/health', async (_request, response) => {
    const isUp = await graph.ping().then(
      () => true,
      () => false,
    );
    response.status(isUp ? 200 : 503).json({ status: isUp ? 'ok' : 'database unavailable' });
  });
  app.use(
    '/graphql',
    express.json({ limit: '100kb' }),
    expressMiddleware(apollo, { context: () => Promise.resolve({ graph, loaders: new Loaders(graph) }) }),
  );
  app.use(badRequest);

  const server = app.listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw new LifepathsError(
      'PORT_UNAVAILABLE',
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another --port.`,
    );
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      await promisify(server.close.bind(server))();
      await apollo.stop();
    },
  };
}
