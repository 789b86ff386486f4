import { castOf, type Naming } from '../domain/cast';
import { unique } from '../domain/collections';
import type { PersonKey } from '../domain/personGroups';
import { factsOf, tellingOf } from '../domain/tellings';
import { correctDocuments } from './correctDocuments';
import { forRows } from './forRows';
import type { Run } from './graph';
import { identify } from './identify';
import { readDocuments, type StoredDocument } from './readDocuments';
import { writeCasts, type CastDocument } from './writeCasts';
import { writeFacts } from './writeFacts';
import { writePeople } from './writePeople';
import { sweepPlaces, writePlaces } from './writePlaces';
import { writeTrips } from './writeTrips';

async function prepare(run: Run, documents: StoredDocument[]): Promise<CastDocument[]> {
  const corrected = await correctDocuments(run, documents);
  return corrected.map((document) => ({ ...document, cast: castOf(document.id, document.extraction) }));
}

/**
 * Derives people, facts and transitions again, without the model: for these documents, and for all in which they or a
 * change to these keys alter who is who. The result depends on what the graph holds, never on the order in which it came.
 */
export async function derive(run: Run, changed: StoredDocument[], changedKeys: PersonKey[] = []): Promise<void> {
  const given = await prepare(run, changed);
  const { keys, names } = await writeCasts(run, given);
  const identities = await identify(run, [...keys, ...changedKeys], names);
  const { added, changed: changedPeople } = await writePeople(run, identities);

  const givenIds = new Set(given.map(({ id }) => id));
  const namers = await forRows<{ id: string }>(run, 'read/documentsNaming', [...identities.formerPersonOf.keys()]);
  const others = await readDocuments(
    run,
    namers.flatMap(({ id }) => (givenIds.has(id) ? [] : id)),
  );
  const personOf = new Map([...others.flatMap(({ people }) => people), ...identities.personOf]);
  const documents = [...given, ...(await prepare(run, others))].map((document) => {
    const { keyOf, aboutKey } = document.cast;
    const idOf = (person: Naming): string => personOf.get(keyOf(person))!;
    const aboutId = personOf.get(aboutKey ?? '');
    const facts = factsOf(document.extraction, idOf);
    return {
      ...document,
      aboutId,
      facts,
      tellings: facts.map((fact) => tellingOf(fact, { ...document, aboutId }, idOf)),
    };
  });
  await forRows(
    run,
    'write/about',
    documents.map(({ id, aboutId }) => ({ id, personId: aboutId })),
  );

  const fresh = documents.flatMap(({ tellings }) => tellings);
  await writePlaces(
    run,
    documents.flatMap(({ facts }) => facts.map(({ place }) => place)),
    fresh,
  );
  const documentIds = documents.flatMap(({ id, isNew }) => (isNew ? [] : id));
  const outdated = await writeFacts(run, { documentIds, fresh, changedPeople, addedPeople: added }, identities.people);
  const trips = await writeTrips(run, documents);

  const formerPeople = unique([...identities.formerPersonOf.values(), ...outdated.flatMap((fact) => fact.personIds)]);
  await forRows(
    run,
    'write/deleteUnusedPeople',
    formerPeople.filter((id) => !identities.people.has(id)),
  );
  await forRows(
    run,
    'write/deleteUnusedTimes',
    unique([...trips.timeIds, ...outdated.flatMap(({ timeId }) => timeId ?? [])]),
  );
  const retold = new Set(documentIds);
  // A fact whose document was deleted in Cypher has no tellings left.
  const formerUses = outdated.flatMap(({ tellings, placeId }) =>
    tellings.length ? tellings.filter(({ documentId }) => retold.has(documentId)) : { placeId, placeName: '' },
  );
  await sweepPlaces(run, [...formerUses, ...trips.formerUses], [...fresh, ...trips.uses]);
}
