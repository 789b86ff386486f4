import { setFlagsFromString } from 'node:v8';
import type { Graph } from '../graph/graph';
import { serve as listen } from '../server/serve';
import { checkOptions, type ServiceOptions } from '../server/settings';
import { poolOptions } from './options';
import { tell } from './output';
import type { ServeFlags } from './serveOptions';
import { stopSignal } from './stopSignal';
import { withGraph } from './withGraph';

/** The token comes from the environment, since other users of a machine can read a command line. */
export function serviceOptions(flags: ServeFlags): ServiceOptions {
  const options = { ...flags, token: process.env.LIFEPATHS_TOKEN?.trim(), extraction: poolOptions(flags) };
  checkOptions(options);
  return options;
}

/** `fragment` goes on the explorer's link. A browser never sends that part to a server. */
export async function serveUntilStopped(graph: Graph, options: ServiceOptions, fragment = ''): Promise<void> {
  // After one large answer V8 would put all that the driver decodes among old objects, where it is slow to collect.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const service = await listen(graph, { ...options, warmUp: true });
  const { url } = service;
  const stopped = stopSignal();
  tell(
    `GraphQL is at ${url}/graphql and GraphiQL at ${url}/graphiql (Ctrl-C stops them).\n\nOpen the explorer: ${url}/${fragment}\n`,
  );
  await stopped;
  await service.close();
}

export function serve(flags: ServeFlags): Promise<void> {
  const options = serviceOptions(flags);
  return withGraph((graph) => serveUntilStopped(graph, options));
}
