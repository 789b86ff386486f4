import { once } from 'node:events';
import type { Graph } from '../graph/graph';
import { exampleRequest, serve as listen } from '../server/serve';
import { tell } from './output';
import { DEFAULT_PORT, type ServeOptions } from './serveOptions';
import { withGraph } from './withGraph';

export async function serveUntilStopped(graph: Graph, { host, port = DEFAULT_PORT }: ServeOptions): Promise<void> {
  const service = await listen(graph, { host, port });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  tell(`GraphQL is at ${service.url}/graphql (Ctrl-C stops it). Try:\n\n${exampleRequest(service.url)}\n`);
  await stopped;
  await service.close();
}

export function serve(options: ServeOptions): Promise<void> {
  return withGraph((graph) => serveUntilStopped(graph, options));
}
