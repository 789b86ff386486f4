/** The stored facts that new tellings bear on. No read grows with the number of facts at a place or time. */
import { byId, unique } from '../domain/collections';
import { peopleIn, type Telling } from '../domain/tellings';
import type { FactLabel } from './cypherFiles';
import { forRows } from './forRows';
import type { Run } from './graph';
import { kinOf, unpackStep, type Step } from './steps';

export interface StoredFact {
  id: string;
  name: string;
  digest: string;
  personIds: string[];
  placeId: string;
  timeId: string | null;
  tellings: Telling[];
}

export interface Retelling {
  /** The stored documents whose tellings are replaced by the fresh ones. */
  documentIds: string[];
  fresh: Telling[];
  /** People all of whose facts are made again. */
  changedPeople: string[];
  addedPeople: Set<string>;
}

/** A life as it is stored. */
export interface StoredLife {
  personId: string;
  steps: { id: string; sequence: number; stayEnd: number | null; step: Step | null }[];
}

async function withFacts(run: Run, label: FactLabel, stored: StoredFact[], ids: string[]): Promise<StoredFact[]> {
  const known = byId(stored);
  const missing = unique(ids).filter((id) => !known.has(id));
  return [...stored, ...(await forRows<StoredFact>(run, 'read/storedFacts', missing, label))];
}

async function readRetold(
  run: Run,
  label: FactLabel,
  { documentIds, changedPeople }: Retelling,
): Promise<StoredFact[]> {
  const rows = [
    ...documentIds.map((documentId) => ({ documentId })),
    ...changedPeople.map((personId) => ({ personId })),
  ];
  const found = await forRows<{ id: string }>(run, 'read/factIds', rows, label);
  return withFacts(
    run,
    label,
    [],
    found.map(({ id }) => id),
  );
}

/** Of the lives concerned, only the activities that a changed telling could join or leave are read whole. */
export async function readActivities(
  run: Run,
  retelling: Retelling,
): Promise<{ stored: StoredFact[]; lives: StoredLife[] }> {
  const retold = await readRetold(run, 'Activity', retelling);
  const people = unique([...retelling.fresh.flatMap(peopleIn), ...retold.flatMap(({ personIds }) => personIds)]);
  const rows = await forRows<{ personId: string; steps: [string, number, number | null, string | null][] }>(
    run,
    'read/storedLives',
    people.filter((id) => !retelling.addedPeople.has(id)),
  );
  const lives = rows.map(({ personId, steps }) => ({
    personId,
    steps: steps.map(([id, sequence, stayEnd, step]) => ({
      id,
      sequence,
      stayEnd,
      step: step ? unpackStep(id, step) : null,
    })),
  }));
  const kin = new Set(
    [...retelling.fresh, ...retold.flatMap(({ tellings }) => tellings.slice(0, 1))]
      .filter(({ personId }) => !retelling.addedPeople.has(personId))
      .map(kinOf),
  );
  // An activity of format 1 has no step yet.
  const ids = lives.flatMap(({ steps }) => steps.flatMap(({ id, step }) => (!step || kin.has(step.kin) ? id : [])));
  return { stored: await withFacts(run, 'Activity', retold, ids), lives };
}

export async function readInteractions(run: Run, retelling: Retelling): Promise<StoredFact[]> {
  const retold = await readRetold(run, 'Interaction', retelling);
  const meetings = [...retelling.fresh, ...retold.flatMap(({ tellings }) => tellings.slice(0, 1))]
    .filter((telling) => !peopleIn(telling).some((id) => retelling.addedPeople.has(id)))
    .map(({ personId, otherId, placeId }) => ({ personId, otherId, placeId }));
  const found = await forRows<{ id: string }>(run, 'read/interactionsBetween', meetings);
  return withFacts(
    run,
    'Interaction',
    retold,
    found.map(({ id }) => id),
  );
}
