import { cypher } from './cypherFiles';
import type { Graph, Run } from './graph';

/** One write transaction. Who is who depends on the whole graph, so writers take turns. */
export function takeTurn<Result>(graph: Graph, work: (run: Run) => Promise<Result>): Promise<Result> {
  return graph.write(async (run) => {
    await run(cypher('write/lock'));
    return work(run);
  });
}
