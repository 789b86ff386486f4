import { LifepathsError } from '../domain/errors';
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';
import { deleteDocuments, storedDigests } from '../graph/storeDocuments';
import { tell } from './output';
import { withGraph } from './withGraph';

/** A page's id is its address, but people know it by its title. */
async function whereToLook(graph: Graph, name: string): Promise<string> {
  const called = await graph.read<{ id: string }>(cypher('read/documentsCalled'), { name });
  return called.length
    ? `That is the title of: ${called.map(({ id }) => id).join(', ')}`
    : "List them with: lifepaths cypher 'MATCH (d:Document) RETURN d.id'";
}

export function remove(ids: string[]): Promise<void> {
  return withGraph(async (graph) => {
    const stored = await storedDigests(graph, ids);
    const unknown = ids.find((id) => !stored.has(id));
    if (unknown !== undefined) {
      const mend = await whereToLook(graph, unknown);
      throw new LifepathsError('NOT_FOUND', `No document has the id "${unknown}", so nothing was deleted. ${mend}`);
    }
    await deleteDocuments(graph, [...stored.keys()]);
    tell(`deleted ${stored.size}`);
  });
}
