import type { Stats } from 'node:fs';
import { digest } from '../domain/ids';
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';

/** How far an unfinished run got. It is kept in the graph, so that it cannot outlive the items that it speaks of. */
export interface Checkpoint {
  position: number;
  save(position: number): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** Another dump, or another version of this one, starts from nothing, and so does a pipe. */
export async function checkpointOf(graph: Graph, file: Stats | undefined): Promise<Checkpoint> {
  const dump = file ? digest(file.size, file.mtimeMs) : null;
  const [saved] = await graph.read<{ position: number }>(cypher('wikidata/checkpoint'), { dump });
  return {
    position: saved?.position ?? 0,
    save: (position) => graph.write((run) => run(cypher('wikidata/writeCheckpoint'), { dump, position })),
    clear: () => graph.write((run) => run(cypher('wikidata/deleteCheckpoint'))),
  };
}
