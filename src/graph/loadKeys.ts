import { byId } from '../domain/collections';
import { parseCorrection, tiesOf, type Correction, type StoredCorrection } from '../domain/correction';
import { formerKey, impliedKeys, type KnownKey, type PersonKey, type Tie } from '../domain/personGroups';
import { forRows } from './forRows';
import type { Run } from './graph';

/** A key with what was last concluded about it. */
export interface StoredKey extends PersonKey {
  personId?: string;
  /** Shared by the keys that make up one person, so that any of them finds the rest. */
  group?: string;
  /** For a name that only follows a title or a namesake: that title's key, or the name's. It is in no group. */
  awaits?: string;
}

type KeyRow = Pick<KnownKey, 'isUsed' | 'leadsTo' | 'itemId'> & {
  asked: PersonKey;
  stored: StoredKey | null;
  groupIds: string[];
  corrections: StoredCorrection[];
};

export interface LoadedKeys {
  known: KnownKey[];
  stored: Map<string, StoredKey>;
  ties: Tie[];
}

/** These keys, and all that are or were the same person. The many names that only link to a title are not read. */
export async function loadKeys(run: Run, seeds: PersonKey[]): Promise<LoadedKeys> {
  const known = new Map<string, KnownKey>();
  const stored = new Map<string, StoredKey>();
  const corrections = new Map<string, Correction>();
  // An id that a correction names may turn out to be a title's.
  const isNews = ({ id, kind }: PersonKey): boolean =>
    !known.has(id) || (known.get(id)!.kind === 'former' && kind !== 'former');
  for (let asked = seeds; asked.length; asked = asked.filter(isNews)) {
    const bareFirst = asked.toSorted((a, b) => Number(b.kind === 'former') - Number(a.kind === 'former'));
    const rows = await forRows<KeyRow>(run, 'read/personKeys', [...byId(bareFirst).values()]);
    asked = rows.flatMap(({ asked, stored: node, groupIds, corrections: found, ...outside }) => {
      const key = { ...(node && node.kind !== 'former' ? node : asked), ...outside };
      known.set(key.id, key);
      if (node) stored.set(key.id, node);
      const tied = found.map(parseCorrection).flatMap((correction) => {
        corrections.set(correction.id, correction);
        return correction.ties?.flat() ?? [];
      });
      return [...impliedKeys(key), ...[...groupIds, ...tied].map(formerKey)];
    });
  }
  return { known: [...known.values()], stored, ties: tiesOf([...corrections.values()]) };
}
