import { isDeepStrictEqual } from 'node:util';
import { byId, groupBy, unique } from '../domain/collections';
import type { ExtractedDocument } from '../domain/document';
import { castOf, mentionedKeys, subjectId, type KnownSubject, type Person } from '../domain/identity';
import { lifePath, type Step } from '../domain/lifePath';
import { mergeTellings, type MergedFact } from '../domain/mergeTellings';
import { peopleIn, tellingsOf, type Telling } from '../domain/tellings';
import { cypher, FACT_LABELS, type FactLabel } from './cypherFiles';
import type { Run } from './graph';
import { factRow, personRow, placeRows, type FactRow } from './rows';
import { writeTrips } from './writeTrips';

export type StoredDocument = Pick<ExtractedDocument, 'id' | 'extraction' | 'modelVersion'>;

interface StoredFact extends Step {
  digest: string;
  personIds: string[];
  placeId: string;
  timeId: string | null;
  tellings: Telling[];
}

/** Writes the documents' people and places, and returns their tellings. */
async function resolve(run: Run, documents: StoredDocument[]): Promise<Telling[]> {
  const keys = unique(documents.flatMap(({ extraction }) => mentionedKeys(extraction)));
  const subjects = groupBy(
    await run<KnownSubject & { key: string }>(cypher('read/subjectsNamed'), { keys }),
    ({ key }) => key,
  );
  const casts = documents.map((document) => ({ ...document, ...castOf(document.id, document.extraction, subjects) }));

  await run(cypher('write/people'), { rows: casts.flatMap(({ own }) => own.map(personRow)) });
  await run(cypher('write/about'), {
    rows: casts.map(({ id, extraction: { subject, trip }, ids }) => ({
      id,
      personId: ids.get(subject?.name ?? trip?.traveller ?? ''),
    })),
  });
  const places = documents.flatMap(({ extraction }) =>
    [...extraction.events, ...extraction.interactions].map(({ place }) => place),
  );
  await run(cypher('write/places'), { rows: placeRows(places) });
  return casts.flatMap(({ id, modelVersion, extraction, ids }) => tellingsOf(id, modelVersion, extraction, ids));
}

/** The words that tell a fact, by which it is recognised under a new id. */
function tracesOf({ tellings }: { tellings: Telling[] }): string[] {
  return tellings.map((told) =>
    [
      told.documentId,
      told.type,
      told.placeId,
      told.placeStart,
      told.timeStart,
      told.personStart + (told.otherStart ?? 0),
    ].join(),
  );
}

/** Makes the stored facts equal the derived ones, and returns the stored facts that it changed or removed. */
async function writeFacts(
  run: Run,
  label: FactLabel,
  stored: StoredFact[],
  facts: MergedFact[],
  people: Map<string, Person>,
): Promise<StoredFact[]> {
  const storedById = byId(stored);
  const rows = facts.map((fact) => factRow(fact, people));
  const rowsById = byId(rows);
  // A Document deleted in Cypher takes tellings with it, and leaves the digest as it was.
  const isCurrent = (id: string): boolean => {
    const [fact, row] = [storedById.get(id), rowsById.get(id)];
    return fact?.digest === row?.digest && fact?.tellings.length === row?.tellings.length;
  };
  const outdated = stored.filter(({ id }) => !isCurrent(id));
  const gone = new Set(outdated.filter(({ id }) => !rowsById.has(id)));
  const goneByTrace = new Map([...gone].flatMap((fact) => tracesOf(fact).map((trace) => [trace, fact])));
  // A fact gets a new id when its time sharpens or its person is recognised, but it keeps its node.
  const nodeFor = (row: FactRow): string =>
    tracesOf(row)
      .map((trace) => goneByTrace.get(trace))
      .find((former) => former && gone.delete(former))?.id ?? row.id;
  const changed = rows
    .filter(({ id }) => !isCurrent(id))
    .map((row) => ({ ...row, nodeId: storedById.has(row.id) ? row.id : nodeFor(row) }));

  await run(cypher('write/unlinkFacts', label), { ids: outdated.map(({ id }) => id) });
  await run(cypher('write/deleteFacts', label), { ids: [...gone].map(({ id }) => id) });
  await run(cypher('write/times'), { rows: [...byId(changed.flatMap(({ time }) => time ?? [])).values()] });
  await run(cypher('write/facts', label), { rows: changed.map(({ time, ...row }) => ({ ...row, timeId: time?.id })) });
  if (label === 'Interaction') {
    await run(cypher('write/interacted'), {
      outdated: outdated.map(({ id, personIds }) => ({ id, personId: personIds.sort()[0] })),
      rows: changed.map(({ id, people }) => ({ id, people })),
    });
  } else {
    const steps = [...groupBy(facts, ({ surest }) => surest.personId).values()].flatMap(lifePath);
    const isStored = ({ id, sequence, transition }: Step): boolean =>
      storedById.get(id)?.sequence === sequence &&
      isDeepStrictEqual({ ...storedById.get(id)!.transition }, { ...transition });
    await run(cypher('write/steps'), { rows: steps.filter((step) => !isStored(step)) });
  }
  return outdated;
}

/** Removes what only the outdated facts kept in the graph. */
async function sweep(
  run: Run,
  outdated: StoredFact[],
  personIds: string[],
  trips: { placeIds: string[]; timeIds: string[] },
): Promise<void> {
  await run(cypher('write/deleteUnusedPeople'), {
    ids: unique([...personIds, ...outdated.flatMap((fact) => fact.personIds)]),
  });
  await run(cypher('write/deleteUnusedTimes'), {
    ids: unique([...trips.timeIds, ...outdated.flatMap(({ timeId }) => timeId ?? [])]),
  });
  let ids = unique([...trips.placeIds, ...outdated.map(({ placeId }) => placeId)]);
  await run(cypher('write/renameSites'), { ids });
  while (ids.length) ids = (await run<{ id: string }>(cypher('write/deleteUnusedPlaces'), { ids })).map(({ id }) => id);
}

/**
 * Derives people, facts and transitions again for these documents, without the model. The result
 * depends only on which documents the graph holds, never on the order in which they came.
 */
export async function derive(run: Run, documents: StoredDocument[]): Promise<void> {
  const documentIds = documents.map(({ id }) => id);
  const formerPeople = await run<{ id: string }>(cypher('read/peopleToldOf'), { ids: documentIds });
  const fresh = await resolve(run, documents);
  const personIds = unique([
    ...formerPeople.map(({ id }) => id),
    ...fresh.flatMap(peopleIn),
    ...documentIds.map(subjectId),
  ]);
  const retold = new Set(documentIds);

  let outdated: StoredFact[] = [];
  for (const label of FACT_LABELS) {
    const stored = await run<StoredFact>(cypher('read/storedFacts', label), { ids: personIds });
    const tellings = [
      ...stored.flatMap((fact) => fact.tellings).filter(({ documentId }) => !retold.has(documentId)),
      ...fresh.filter(({ type }) => Boolean(type) === (label === 'Activity')),
    ];
    const people = byId(await run<Person>(cypher('read/peopleById'), { ids: unique(tellings.flatMap(peopleIn)) }));
    outdated = outdated.concat(await writeFacts(run, label, stored, mergeTellings(tellings, people), people));
  }
  await sweep(run, outdated, personIds, await writeTrips(run, documents));
}
