import { applyCorrections, placeIdsIn } from '../domain/applyCorrections';
import { byId, groupBy } from '../domain/collections';
import { documentsOf, documentTarget, type Correction } from '../domain/correction';
import { forRows } from './forRows';
import type { Run } from './graph';
import { readCorrections } from './readCorrections';
import type { StoredDocument } from './readDocuments';

/** The corrections of these documents and of their places, and of the places that corrections put in them. */
export async function correctionsFor(run: Run, documents: StoredDocument[]): Promise<(id: string) => Correction[]> {
  const found = new Map<string, Correction>();
  let targets = documents.flatMap(({ id, extraction }) => [documentTarget(id), ...placeIdsIn(extraction)]);
  while (targets.length) {
    const unseen = (await readCorrections(run, targets)).filter(({ id }) => !found.has(id));
    for (const [id, correction] of byId(unseen)) found.set(id, correction);
    targets = unseen.flatMap(placeIdsIn);
  }
  const uses = [...found.values()].flatMap((correction) => {
    const ids = documentsOf(correction);
    return [...new Set(ids.length ? ids : [null])].map((id) => ({ id, correction }));
  });
  const byDocument = groupBy(uses, ({ id }) => id);
  return (id) => [id, null].flatMap((key) => byDocument.get(key) ?? []).map(({ correction }) => correction);
}

/** The documents as corrected. Each is linked to the corrections that took effect in it. */
export async function correctDocuments(run: Run, documents: StoredDocument[]): Promise<StoredDocument[]> {
  const correctionsOf = await correctionsFor(run, documents);
  const corrected = documents.map((document) => ({
    ...document,
    ...applyCorrections(document, document.isDeleted ? [] : correctionsOf(document.id)),
  }));
  const rows = corrected.filter(({ isNew, applied }) => !isNew || applied.length);
  await forRows(
    run,
    'write/correctedBy',
    rows.map(({ id, applied }) => ({ id, applied })),
  );
  return corrected;
}
