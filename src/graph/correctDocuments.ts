import { applyCorrections, type Corrected } from '../domain/applyCorrections';
import { byId, groupBy, unique } from '../domain/collections';
import { documentTarget, parseCorrection, type Correction, type StoredCorrection } from '../domain/correction';
import { forRows } from './forRows';
import type { Run } from './graph';
import type { StoredDocument } from './readDocuments';

/** Applies the corrections of the documents and of their places, and then of the places that those put in them. */
export async function readAsCorrected(run: Run, documents: StoredDocument[]): Promise<Corrected[]> {
  const found = new Map<string, Correction[]>();
  let corrected = documents.map((document) => applyCorrections(document, []));
  for (;;) {
    const targets = documents.map(({ id, isDeleted }, at) =>
      isDeleted ? [] : [documentTarget(id), ...corrected[at]!.placeIds],
    );
    const unasked = unique(targets.flat()).filter((target) => !found.has(target));
    const rows = await forRows<StoredCorrection & { target: string }>(run, 'read/correctionsOfTargets', unasked);
    const byTarget = groupBy(rows, ({ target }) => target);
    for (const target of unasked) found.set(target, byTarget.get(target)?.map(parseCorrection) ?? []);

    const before = corrected;
    corrected = documents.map((document, at) => {
      const corrections = byId(targets[at]!.flatMap((target) => found.get(target)!));
      return corrections.size ? applyCorrections(document, [...corrections.values()]) : before[at]!;
    });
    // Places only accumulate, so this ends.
    const grown = corrected.filter(({ placeIds }, at) => {
      for (const id of before[at]!.placeIds) placeIds.add(id);
      return placeIds.size > before[at]!.placeIds.size;
    });
    if (!grown.length) return corrected;
  }
}

/** The documents as corrected. Each is linked to the corrections that took effect in it. */
export async function correctDocuments(run: Run, documents: StoredDocument[]): Promise<StoredDocument[]> {
  const corrected = (await readAsCorrected(run, documents)).map((result, at) => ({ ...documents[at]!, ...result }));
  const rows = corrected.filter(({ isNew, applied }) => !isNew || applied.length);
  await forRows(
    run,
    'write/correctedBy',
    rows.map(({ id, applied }) => ({ id, applied })),
  );
  return corrected;
}
