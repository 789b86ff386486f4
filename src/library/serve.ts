import { checkOptions, type Service, type ServiceOptions } from '../server/settings';

/** Serves GraphQL and the explorer, for the graph that `NEO4J_URI` names, or else for the managed one. */
export async function serve(options: ServiceOptions = {}): Promise<Service> {
  checkOptions(options);
  const [{ openGraph }, server] = await Promise.all([import('../graph/openGraph.js'), import('../server/serve.js')]);
  const graph = await openGraph(() => undefined);
  try {
    const service = await server.serve(graph, options);
    return { url: service.url, close: () => service.close().finally(() => graph.close()) };
  } catch (error) {
    await graph.close();
    throw error;
  }
}
