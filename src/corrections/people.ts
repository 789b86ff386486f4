import { unique } from '../domain/collections';
import type { Pin } from '../domain/correction';
import { refuse } from '../domain/errors';
import { localId } from '../domain/identity';
import type { Tie } from '../domain/personGroups';
import { cypher } from '../graph/cypherFiles';
import type { Graph, Run } from '../graph/graph';
import { unknown } from './checks';
import { readCorrected } from './readCorrected';
import { record, type Note } from './record';

const MAX_SPLIT_DOCUMENTS = 1000;

export interface FoundPerson {
  id: string;
  name: string;
  /** A document that names them by this very id. */
  documentId: string | null;
}

/** The person with this id, present or former. */
export async function findPerson(run: Run, id: string): Promise<FoundPerson> {
  return (await run<FoundPerson>(cypher('corrections/person'), { id }))[0] ?? unknown('person', id);
}

export function mergePeople(graph: Graph, keepId: string, mergeId: string, note?: Note): Promise<string> {
  return record(graph, note, async (run) => {
    const [kept, merged] = [await findPerson(run, keepId), await findPerson(run, mergeId)];
    if (kept.id === merged.id) refuse(`Both ids are ${kept.name} already.`);
    const pins = [kept, merged].flatMap(({ id, name, documentId }) =>
      documentId !== null && id === localId(documentId, name) ? { documentId, name, key: id } : [],
    );
    return {
      change: { kind: 'merge_people', pins, ties: [[merged.id, kept.id]] },
      summary: `Merge ${merged.name} into ${kept.name}`,
      personKey: kept.id,
    };
  });
}

async function pinsIn(run: Run, documentId: string, person: FoundPerson): Promise<Pin[]> {
  const { cast, personOf, extraction } = await readCorrected(run, documentId);
  const keys = cast.characters.flatMap(({ key }) => (personOf.get(key.id) === person.id ? key : []));
  if (!keys.length) refuse(`The document "${documentId}" does not tell of ${person.name}.`);
  // The key of a traveller, or of a name in a table, serves other documents too.
  const isShared = Boolean(extraction.scope ?? extraction.trip);
  return keys.map(({ id, name, title }) => ({
    documentId,
    name,
    link: title,
    key: isShared ? localId(documentId, name) : id,
  }));
}

/** Makes one new person of whom these documents take to be this one. */
export function splitPerson(graph: Graph, personId: string, ids: string[], note?: Note): Promise<string> {
  const documentIds = unique(ids);
  return record(graph, note, async (run) => {
    if (!documentIds.length || documentIds.length > MAX_SPLIT_DOCUMENTS)
      refuse(`Name from 1 to ${MAX_SPLIT_DOCUMENTS} documents that mean someone else.`);
    const person = await findPerson(run, personId);
    const pins: Pin[] = [];
    for (const documentId of documentIds) pins.push(...(await pinsIn(run, documentId, person)));
    const [rest] = await run<{ isToldElsewhere: boolean; biographyIds: string[] }>(cypher('corrections/restOfPerson'), {
      id: person.id,
      documentIds,
    });
    const { isToldElsewhere, biographyIds } = rest!;
    if (!isToldElsewhere) refuse(`No other document tells of ${person.name}, so there is nobody to split from.`);
    if (biographyIds.length && biographyIds.every((id) => documentIds.includes(id)))
      refuse(`"${biographyIds[0]}" is the biography of ${person.name}. Name the documents that mean someone else.`);
    const personKey = pins[0]!.key;
    return {
      change: { kind: 'split_person', pins, ties: pins.slice(1).map(({ key }): Tie => [key, personKey]) },
      summary: `Split from ${person.name} the person in ${documentIds.slice(0, 3).join(', ')}${documentIds.length > 3 ? ' and others' : ''}`,
      personKey,
    };
  });
}
