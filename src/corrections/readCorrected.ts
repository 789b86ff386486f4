import type { Corrected } from '../domain/applyCorrections';
import { castOf, type Cast, type Naming } from '../domain/cast';
import { readAsCorrected } from '../graph/correctDocuments';
import type { Run } from '../graph/graph';
import { readDocuments } from '../graph/readDocuments';
import { unknown } from './checks';

export interface CorrectedDocument extends Corrected {
  text: string;
  cast: Cast;
  personOf: Map<string, string>;
  idOf: (person: Naming) => string;
}

/** A document as it stands, with who is who in it. */
export async function readCorrected(run: Run, id: string): Promise<CorrectedDocument> {
  const [document = unknown('document', id)] = await readDocuments(run, [id]);
  const corrected = (await readAsCorrected(run, [document]))[0]!;
  const [cast, personOf] = [castOf(id, corrected.extraction), new Map(document.people)];
  return { ...corrected, text: document.text, cast, personOf, idOf: (person) => personOf.get(cast.keyOf(person))! };
}
