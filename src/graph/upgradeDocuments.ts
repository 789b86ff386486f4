import { cypher } from './cypherFiles';
import { derive } from './derive';
import { forRows } from './forRows';
import type { Graph } from './graph';
import { readDocuments } from './readDocuments';
import { takeTurn } from './takeTurn';

/** Derives the documents of format 1 again, in place and without the model. An interrupted run goes on where it was. */
export async function upgradeDocuments(graph: Graph, notify: (message: string) => void): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    after = await takeTurn(graph, async (run) => {
      const ids = (await run<{ id: string }>(cypher('read/documentsOfFormat1'), { after })).map(({ id }) => id);
      if (ids.length && !after) notify('Upgrading the graph to the format of this release');
      await derive(run, await readDocuments(run, ids));
      await forRows(run, 'write/documentKinds', ids);
      return ids.at(-1);
    });
  }
}
