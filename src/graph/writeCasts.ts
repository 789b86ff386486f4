import type { Cast } from '../domain/cast';
import { unique } from '../domain/collections';
import { knownSubject } from '../domain/identity';
import { formerKey, titleKey, type PersonKey } from '../domain/personGroups';
import { forRows } from './forRows';
import type { Run } from './graph';
import type { StoredDocument } from './readDocuments';

export type CastDocument = StoredDocument & { cast: Cast };

/** Links documents to the keys of their people. Returns the keys and the subjects' names that they had or have. */
export async function writeCasts(run: Run, documents: CastDocument[]): Promise<{ keys: PersonKey[]; names: string[] }> {
  const former = await forRows<{ id: string; isName: boolean; title: string | null }>(
    run,
    'write/unlinkNames',
    documents.flatMap(({ id, isNew }) => (isNew ? [] : id)),
  );
  const rows = documents.map(({ id, extraction: { subject }, cast: { characters, aboutKey } }) => {
    const own = characters.find(({ key }) => key.id === aboutKey);
    return {
      id,
      characters: characters.map(({ key, times }) => ({ ...key, years: key.nameKey ? times.flat() : null })),
      names: own?.key.names ?? [],
      subject: subject && knownSubject(id, subject, own!.times),
    };
  });
  await forRows(run, 'write/casts', rows);
  const formerNames = former.flatMap(({ id, isName }) => (isName ? id : []));
  await forRows(run, 'write/deleteUnusedNames', formerNames);
  return {
    keys: [
      ...former.flatMap(({ id, isName, title }) =>
        isName ? [] : [formerKey(id), ...(title ? [titleKey(title)] : [])],
      ),
      ...rows.flatMap(({ characters }) => characters.map(({ id }) => formerKey(id))),
    ],
    names: unique([...formerNames, ...rows.flatMap(({ names }) => names)]),
  };
}
