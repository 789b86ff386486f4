import type { ExtractedDocument } from '../domain/document';
import { knownSubject, mentionedKeys, subjectKeys } from '../domain/identity';
import { cypher } from './cypherFiles';
import { derive, type StoredDocument } from './derive';
import type { Graph, Run } from './graph';

/** For each of these documents that the graph holds, the digest that it was stored with. */
export async function storedDigests(graph: Graph, ids: string[]): Promise<Map<string, string>> {
  const rows = await graph.read<{ id: string; digest: string }>(cypher('read/documentDigests'), { ids });
  return new Map(rows.map(({ id, digest }) => [id, digest]));
}

type NewDocument = ExtractedDocument & { digest: string };

/** Stores documents in one transaction, in place of their earlier versions, with all that follows from them. */
export function storeDocuments(graph: Graph, documents: NewDocument[]): Promise<void> {
  return graph.write((run) => replace(run, documents));
}

/** Leaves the graph as if the documents had never been stored. */
export function deleteDocuments(graph: Graph, ids: string[]): Promise<void> {
  const extraction = { subject: null, events: [], interactions: [] };
  const blank = { title: null, text: '', source: '', cleaned: false, modelVersion: '', digest: '', extraction };
  return graph.write(async (run) => {
    await replace(
      run,
      ids.map((id) => ({ ...blank, id })),
    );
    await run(cypher('write/deleteDocuments'), { ids });
  });
}

async function replace(run: Run, documents: NewDocument[]): Promise<void> {
  const ids = documents.map(({ id }) => id);
  const rows = documents.map(({ id, title, text, source, digest, modelVersion, extraction }) => ({
    id,
    properties: {
      name: title ?? extraction.subject?.name ?? id,
      title,
      text,
      source,
      digest,
      modelVersion,
      extraction: JSON.stringify(extraction),
    },
    mentionedKeys: mentionedKeys(extraction),
    subjectKeys: subjectKeys(extraction),
    subject: extraction.subject && knownSubject(id, extraction),
  }));

  // Who is who depends on every document, so writers take turns.
  await run(cypher('write/lock'));
  const former = await run<{ key: string; isSubject: boolean }>(cypher('write/unlinkNames'), { ids });
  await run(cypher('write/documents'), { rows });
  await run(cypher('write/deleteUnusedNames'), { keys: former.map(({ key }) => key) });

  // A new or vanished subject changes who is meant in every document that uses the name.
  const keys = [
    ...former.flatMap(({ key, isSubject }) => (isSubject ? key : [])),
    ...rows.flatMap((row) => row.subjectKeys),
  ];
  const namers = await run<Record<keyof StoredDocument, string>>(cypher('read/documentsNaming'), {
    keys,
    except: ids,
  });
  const others = namers.map((row) => ({
    ...row,
    extraction: JSON.parse(row.extraction) as StoredDocument['extraction'],
  }));
  await derive(run, [...documents, ...others]);
}
