import { byId, unique } from '../domain/collections';
import type { Person } from '../domain/identity';
import { mergeTellings } from '../domain/mergeTellings';
import { peopleIn, type Telling } from '../domain/tellings';
import type { FactLabel } from './cypherFiles';
import { forRows } from './forRows';
import type { Run } from './graph';
import { orderLives } from './orderLives';
import { readActivities, readInteractions, type Retelling, type StoredFact } from './readFacts';
import { factRow, type FactRow } from './rows';

export interface FactChanges {
  /** The stored facts that change or go. */
  outdated: StoredFact[];
  goneIds: string[];
  /** `nodeId` is the present id of the node that the fact keeps. */
  changed: (FactRow & { nodeId: string | undefined })[];
}

/** The words that tell a fact, by which it is recognised under a new id. */
function tracesOf({ tellings }: { tellings: Telling[] }): string[] {
  return tellings.map((told) =>
    [
      told.documentId,
      told.placeText,
      told.placeStart,
      told.timeStart,
      told.personStart + (told.otherStart ?? 0),
    ].join(),
  );
}

async function changesTo(
  run: Run,
  stored: StoredFact[],
  retelling: Retelling,
  known: Map<string, Person>,
): Promise<FactChanges> {
  const retold = new Set(retelling.documentIds);
  const kept = stored.flatMap((fact) => fact.tellings).filter(({ documentId }) => !retold.has(documentId));
  const tellings = [...kept, ...retelling.fresh];
  const unknown = unique(tellings.flatMap(peopleIn)).filter((id) => !known.has(id));
  const people = new Map([...known, ...byId(await forRows<Person>(run, 'read/storedPeople', unknown))]);
  const rows = mergeTellings(tellings, people).map((fact) => factRow(fact, people));

  const [storedById, rowsById] = [byId(stored), byId(rows)];
  // A Document deleted in Cypher takes tellings with it, and leaves the digest as it was.
  const isCurrent = (id: string): boolean => {
    const [fact, row] = [storedById.get(id), rowsById.get(id)];
    return fact?.digest === row?.digest && fact?.tellings.length === row?.tellings.length;
  };
  const outdated = stored.filter(({ id }) => !isCurrent(id));
  const gone = new Set(outdated.filter(({ id }) => !rowsById.has(id)));
  const goneByTrace = new Map([...gone].flatMap((fact) => tracesOf(fact).map((trace) => [trace, fact])));
  // A fact gets a new id when its time sharpens, its person is recognised or it is corrected, but it keeps its node.
  const nodeFor = (row: FactRow): string | undefined =>
    tracesOf(row)
      .map((trace) => goneByTrace.get(trace))
      .find((former) => former && gone.delete(former))?.id;
  const changed = rows
    .filter(({ id }) => !isCurrent(id))
    .map((row) => ({ ...row, nodeId: storedById.has(row.id) ? row.id : nodeFor(row) }));
  return { outdated, changed, goneIds: [...gone].map(({ id }) => id) };
}

async function apply(run: Run, label: FactLabel, { outdated, goneIds, changed }: FactChanges): Promise<void> {
  await forRows(
    run,
    'write/unlinkFacts',
    outdated.map(({ id }) => id),
    label,
  );
  await forRows(run, 'write/deleteFacts', goneIds, label);
  await forRows(run, 'write/times', [...byId(changed.flatMap(({ time }) => time ?? [])).values()]);
  const rows = changed.map(({ id, digest, properties, time, ...links }) => ({
    ...links,
    properties: { ...properties, id, digest },
    timeId: time?.id,
  }));
  await forRows(run, 'write/facts', rows, label);
}

/** Makes the stored facts follow from the fresh tellings and those that stay. Returns those that changed or went. */
export async function writeFacts(run: Run, retelling: Retelling, people: Map<string, Person>): Promise<StoredFact[]> {
  const ofActivities = { ...retelling, fresh: retelling.fresh.filter(({ type }) => type) };
  const { stored, lives } = await readActivities(run, ofActivities);
  const activities = await changesTo(run, stored, ofActivities, people);
  const { positions, moved, relinked, transitions } = await orderLives(run, lives, activities);
  for (const { id, properties } of activities.changed) Object.assign(properties, positions.get(id));
  await forRows(run, 'write/unlinkSteps', relinked);
  await apply(run, 'Activity', activities);
  await forRows(run, 'write/positions', moved);
  await forRows(run, 'write/transitions', transitions);

  const ofInteractions = { ...retelling, fresh: retelling.fresh.filter(({ type }) => !type) };
  const interactions = await changesTo(run, await readInteractions(run, ofInteractions), ofInteractions, people);
  await forRows(
    run,
    'write/unlinkInteracted',
    interactions.outdated.map(({ id }) => id),
  );
  await apply(run, 'Interaction', interactions);
  await forRows(
    run,
    'write/interacted',
    interactions.changed.map(({ id, people, properties: { stance, startYear, confidence } }) => ({
      people,
      properties: { interactionId: id, stance, startYear, confidence },
    })),
  );
  return [...activities.outdated, ...interactions.outdated];
}
