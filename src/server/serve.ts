import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import express from 'express';
import { LifepathsError, messageOf } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { knownHostsOnly } from './access';
import { endpoint } from './endpoint';
import { answerErrors } from './errors';
import { createGraphqlServer } from './graphqlServer';
import { health } from './health';
import { createLog, logRequests } from './log';
import { pages } from './pages';
import { checkOptions, DEFAULT_HOST, DEFAULT_PORT, DEFAULT_TIMEOUT_SECONDS } from './settings';
import type { Service, ServiceOptions } from './settings';
import { TextReader } from './textReader';
import { warmUp } from './warmUp';

const IDLE_CHECK_MS = 50;

/** Takes no new connection, and ends each open one once it has its answer, or when time is up. */
async function drain(server: Server, seconds: number): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), 1000 * seconds);
  await promisify(server.close.bind(server))();
  clearInterval(idle);
  clearTimeout(deadline);
}

export async function serve(graph: Graph, options: ServiceOptions = {}): Promise<Service> {
  checkOptions(options);
  const { host = DEFAULT_HOST, port = DEFAULT_PORT, timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  const log = createLog(options);
  const texts = new TextReader(options.extraction);
  const apollo = createGraphqlServer(log);
  await apollo.start();
  const shared = { graph: graph.withTimeLimit(timeout), texts, options };

  const app = express().disable('x-powered-by').disable('etag').set('env', 'production');
  if (log.isLevelEnabled('info')) app.use(logRequests(log));
  app
    .use(knownHostsOnly(options))
    .use('/graphql', endpoint(apollo, shared))
    .use(health(graph), pages(options))
    .use(() => {
      throw new LifepathsError('NOT_FOUND', 'Nothing is at this path. GraphQL is at /graphql.');
    })
    .use(answerErrors(log));

  const server = app.listen(port, host);
  await once(server, 'listening').catch((error: unknown) => {
    throw new LifepathsError(
      'PORT_UNAVAILABLE',
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another --port.`,
    );
  });
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  const stopping = new AbortController();
  const warm = options.warmUp && warmUp(apollo, { ...shared, signal: stopping.signal });
  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    log.info('stopping');
    stopping.abort();
    await Promise.all([drain(server, timeout), warm]);
    await Promise.all([apollo.stop(), texts.close()]);
  };
  return { url, close: () => (closed ??= close()) };
}
