import { LifepathsError, messageOf } from '../domain/errors';
import { Graph } from './graph';
import { ManagedServer, type Notify } from './managed/managedServer';
import { migrate } from './migrate';

function externalGraph(uri: string): Graph {
  const { NEO4J_USERNAME: username = 'neo4j', NEO4J_PASSWORD: password = '', NEO4J_DATABASE: database } = process.env;
  try {
    return new Graph({ uri, username, password, database });
  } catch (error) {
    throw new LifepathsError('BAD_INPUT', `NEO4J_URI must look like neo4j://host:7687 (${messageOf(error)})`);
  }
}

/** The graph that `NEO4J_URI` names, or else the managed one, started if need be. It is in the current format. */
export async function openGraph(notify: Notify): Promise<Graph> {
  const uri = process.env.NEO4J_URI;
  const graph = uri ? externalGraph(uri) : await new ManagedServer(notify).open();
  try {
    await graph.ping();
    await migrate(graph, notify);
    return graph;
  } catch (error) {
    await graph.close();
    throw error;
  }
}
