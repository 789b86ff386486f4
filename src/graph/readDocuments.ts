import type { ExtractedDocument } from '../domain/document';
import type { Extraction } from '../domain/facts';
import { forRows } from './forRows';
import type { Run } from './graph';

export interface StoredDocument extends Pick<ExtractedDocument, 'id' | 'text' | 'extraction' | 'modelVersion'> {
  /** Nothing has been derived from it yet, so there is nothing to read or undo. */
  isNew?: boolean;
  /** It is about to be removed, so no correction applies to it. */
  isDeleted?: boolean;
}

type ReadDocument = StoredDocument & { people: [key: string, personId: string][] };

/** Those of the documents that the graph holds, as they were extracted. */
export async function readDocuments(run: Run, ids: string[]): Promise<ReadDocument[]> {
  const rows = await forRows<ReadDocument & { json: string }>(run, 'read/storedDocuments', ids);
  return rows.map(({ json, ...row }) => ({ ...row, extraction: JSON.parse(json) as Extraction }));
}
