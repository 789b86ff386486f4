import { LifepathsError } from '../domain/errors';
import { deleteDocuments, storedDigests } from '../graph/storeDocuments';
import { tell } from './output';
import { withGraph } from './withGraph';

export function remove(ids: string[]): Promise<void> {
  return withGraph(async (graph) => {
    const stored = await storedDigests(graph, ids);
    const unknown = ids.find((id) => !stored.has(id));
    if (unknown !== undefined) {
      throw new LifepathsError(
        'NOT_FOUND',
        `No document has the id "${unknown}", so nothing was deleted. List them with: lifepaths cypher 'MATCH (d:Document) RETURN d.id'`,
      );
    }
    await deleteDocuments(graph, [...stored.keys()]);
    tell(`deleted ${stored.size}`);
  });
}
