import { byId } from '../domain/collections';
import type { ExtractedDocument } from '../domain/document';
import { cypher } from './cypherFiles';
import { derive } from './derive';
import { forRows } from './forRows';
import type { Graph, Run } from './graph';
import { takeTurn } from './takeTurn';

/** For each of these documents that the graph holds, the digest that it was stored with. */
export async function storedDigests(graph: Graph, ids: string[]): Promise<Map<string, string>> {
  const rows = await graph.read<{ id: string; digest: string }>(cypher('read/documentDigests'), { ids });
  return new Map(rows.map(({ id, digest }) => [id, digest]));
}

type NewDocument = Omit<ExtractedDocument, 'kind'> & { digest: string; kind?: string };

/** Stores documents in one transaction, in place of their earlier versions, with all that follows from them. */
export function storeDocuments(graph: Graph, documents: NewDocument[]): Promise<void> {
  return takeTurn(graph, (run) => replaceDocuments(run, documents));
}

/** Leaves the graph as if the documents had never been stored. Their corrections wait for their return. */
export function deleteDocuments(graph: Graph, ids: string[]): Promise<void> {
  return takeTurn(graph, (run) => removeDocuments(run, ids));
}

export async function replaceDocuments(run: Run, versions: NewDocument[]): Promise<void> {
  const documents = [...byId(versions).values()];
  const rows = documents.map(({ id, title, text, source, url, revision, kind, digest, modelVersion, extraction }) => ({
    id,
    properties: {
      name: title ?? extraction.subject?.name ?? id,
      kind: kind ?? (extraction.trip ? 'travelogue' : 'biography'),
      ...{ title, text, source, url: url ?? null, revision: revision ?? null, digest, modelVersion },
      extraction: JSON.stringify(extraction),
    },
  }));
  const added = byId(await forRows<{ id: string }>(run, 'write/documents', rows));
  await derive(
    run,
    documents.map((document) => ({ ...document, isNew: added.has(document.id) })),
  );
}

export async function removeDocuments(run: Run, ids: string[]): Promise<void> {
  const blank = {
    text: '',
    modelVersion: '',
    isDeleted: true,
    extraction: { subject: null, events: [], interactions: [] },
  };
  await derive(
    run,
    ids.map((id) => ({ ...blank, id })),
  );
  await forRows(run, 'write/deleteDocuments', ids);
}
