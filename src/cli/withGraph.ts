import type { Graph } from '../graph/graph';
import { openGraph } from '../graph/openGraph';
import { tell } from './output';

export async function withGraph(work: (graph: Graph) => Promise<void>): Promise<void> {
  const graph = await openGraph(tell);
  try {
    await work(graph);
  } finally {
    await graph.close();
  }
}
