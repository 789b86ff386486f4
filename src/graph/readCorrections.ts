import { unique } from '../domain/collections';
import type { Change, Correction } from '../domain/correction';
import { forRows } from './forRows';
import type { Run } from './graph';

export interface StoredCorrection {
  id: string;
  sequence: number;
  change: string;
}

export function parseCorrection({ id, sequence, change }: StoredCorrection): Correction {
  return { ...(JSON.parse(change) as Change), id, sequence };
}

/** The corrections of these documents, person keys or places. */
export async function readCorrections(run: Run, targets: string[]): Promise<Correction[]> {
  return (await forRows<StoredCorrection>(run, 'read/correctionsOfTargets', unique(targets))).map(parseCorrection);
}
