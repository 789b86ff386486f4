import { byId, groupBy, unique } from '../domain/collections';
import { lifePath, transition, type Transition } from '../domain/lifePath';
import { periodOf, spanKey } from '../domain/presenceKeys';
import { arrives, needsContainers, stayEnds } from '../domain/stays';
import type { Day } from '../domain/time';
import { forRows } from './forRows';
import type { Run } from './graph';
import type { StoredLife } from './readFacts';
import { unpackStep, type Step } from './steps';
import type { FactChanges } from './writeFacts';

/** The properties that an activity has from its place in a life. */
interface Position {
  sequence: number;
  stayEnd: Day | null;
  stayKey: number | null;
}

export interface Reordering {
  /** The positions of the changed activities, and of the others that move. */
  positions: Map<string, Position>;
  moved: [id: string, position: Partial<Position>][];
  /** The stored activities whose transition no longer holds, and the transitions to make. */
  relinked: string[];
  transitions: (Transition & { id: string })[];
}

function positionsIn(path: Step[], containers: Map<string, { areaIds: string[] }>): Position[] {
  const dated = (path.some(arrives) ? path : [])
    .filter(({ time }) => time)
    .map((step) => ({
      ...step,
      ...periodOf(step.time),
      areaIds: containers.get(step.areaId)?.areaIds ?? [step.areaId],
    }));
  const stays = new Map(
    stayEnds(dated).map((to, at) => [dated[at]!.id, to === null ? null : { from: dated[at]!.from, to }]),
  );
  return path.map(({ id }, sequence) => {
    const stay = stays.get(id);
    return { sequence, stayEnd: stay?.to ?? null, stayKey: stay ? spanKey(stay, id) : null };
  });
}

/** What the changes to some activities do to the lives that they are in. */
export async function orderLives(
  run: Run,
  lives: StoredLife[],
  { outdated, changed }: FactChanges,
): Promise<Reordering> {
  const outdatedIds = new Set(outdated.map(({ id }) => id));
  const staying = new Map(
    lives.map(({ personId, steps }) => [personId, steps.filter(({ id }) => !outdatedIds.has(id))]),
  );
  const stored = byId([...staying.values()].flat());
  const fresh = groupBy(changed, ({ people }) => people[0]!);
  const paths = unique([...fresh.keys(), ...outdated.flatMap(({ personIds }) => personIds)]).map((personId) =>
    lifePath([
      ...(staying.get(personId) ?? []).map(({ step }) => step!),
      ...(fresh.get(personId) ?? []).map(({ id, properties }) => unpackStep(id, properties.step as string)),
    ]),
  );
  const areaIds = unique(
    paths
      .filter((path) => path.some(arrives))
      .flatMap((path) => path.filter(needsContainers).map(({ areaId }) => areaId)),
  );
  const containers = byId(await forRows<{ id: string; areaIds: string[] }>(run, 'read/containerIds', areaIds));

  const result: Reordering = { positions: new Map(), moved: [], relinked: [...outdatedIds], transitions: [] };
  for (const path of paths) {
    positionsIn(path, containers).forEach((position, at) => {
      const [{ id }, next] = [path[at]!, path[at + 1]];
      const former = stored.get(id);
      if (!former) result.positions.set(id, position);
      else {
        if (former.stayEnd !== position.stayEnd) result.moved.push([id, position]);
        else if (former.sequence !== at) result.moved.push([id, { sequence: at }]);
        if (next && stored.get(next.id)?.sequence === former.sequence + 1) return;
        result.relinked.push(id);
      }
      const step = transition(path[at]!, next);
      if (step) result.transitions.push({ ...step, id });
    });
  }
  return result;
}
