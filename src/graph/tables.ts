import { digest } from '../domain/ids';
import { cypher } from './cypherFiles';
import type { Graph } from './graph';
import { deleteDocuments } from './storeDocuments';

const DOCUMENTS_AT_ONCE = 500;
const RECORDS_AT_ONCE = 10_000;

/** The ids of a table's documents and records are this, a colon, and a hexadecimal key. */
export function tableId(name: string): string {
  return `table:${digest(name)}`;
}

export function listTables(graph: Graph): Promise<{ name: string; documents: number; personRecords: number }[]> {
  return graph.read(cypher('tables/list'));
}

export async function addTable(graph: Graph, name: string): Promise<void> {
  await graph.write((run) => run(cypher('tables/add'), { id: tableId(name), name }));
}

export interface StoredPart {
  /** Each document's digest. */
  documents: Map<string, string>;
  records: Set<string>;
}

/** What the graph holds under this start of an id. */
export async function storedPart(graph: Graph, prefix: string): Promise<StoredPart> {
  const documents = await graph.read<{ id: string; digest: string }>(cypher('tables/documents'), { prefix });
  const records = await graph.read<{ id: string }>(cypher('tables/records'), { prefix });
  return {
    documents: new Map(documents.map((row) => [row.id, row.digest])),
    records: new Set(records.map(({ id }) => id)),
  };
}

export async function deletePart(graph: Graph, { documents, records }: StoredPart): Promise<void> {
  for (const ids = [...documents.keys()]; ids.length;) await deleteDocuments(graph, ids.splice(-DOCUMENTS_AT_ONCE));
  for (const rest = [...records]; rest.length;) {
    const ids = rest.splice(-RECORDS_AT_ONCE);
    await graph.write((run) => run(cypher('tables/deleteRecords'), { ids }));
  }
}

/** Leaves the graph as if the table had never been imported. It stays listed until all of it is gone. */
export async function deleteTable(graph: Graph, name: string): Promise<void> {
  const id = tableId(name);
  for (const digit of '0123456789abcdef') await deletePart(graph, await storedPart(graph, `${id}:${digit}`));
  await graph.write((run) => run(cypher('tables/delete'), { id }));
}
