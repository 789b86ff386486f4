import { byId } from '../domain/collections';
import { ALWAYS, spanKey, type Period } from '../domain/presenceKeys';
import { stayEnds, type Whereabouts } from '../domain/stays';
import type { Day } from '../domain/time';
import { cypher, FACT_LABELS } from './cypherFiles';
import type { Run } from './graph';

/** In the order of `stored` in read/whereabouts and of `values` in write/presence. */
type Values = [
  areaId: string,
  country: string | null,
  spanKey: number | null,
  firstDay: Day,
  lastDay: Day,
  stayKey: number | null,
  stayEnd: Day | null,
];

interface Located extends Omit<Whereabouts, keyof Period> {
  id: string;
  earliest: Day | null;
  latest: Day | null;
  stored: unknown[];
}

/** Where the life's dates are unknown, an open range still cannot outlast a life. */
const LONGEST_LIFE: Day = 110 * 10000;

function periodOf({ earliest, latest }: Located): Period {
  if (earliest === null && latest === null) return { from: ALWAYS.to, to: ALWAYS.to };
  return {
    from: earliest ?? Math.max(ALWAYS.from, latest! - LONGEST_LIFE),
    to: latest ?? Math.min(ALWAYS.to - 1, earliest! + LONGEST_LIFE),
  };
}

function outdatedRows(facts: Located[]): { id: string; values: Values }[] {
  const life = facts.map((fact) => ({ ...fact, ...periodOf(fact) }));
  const dated = life.filter(({ from }) => from < ALWAYS.to);
  const ends = new Map(stayEnds(dated).map((end, index) => [dated[index]!.id, end]));
  return life.flatMap(({ id, role, areaIds, country, from, to, stored }) => {
    const stayEnd = ends.get(id) ?? null;
    // Nobody is present at their burial.
    const key = role === 'burial' ? null : spanKey({ from, to }, id);
    const stayKey = stayEnd === null ? null : spanKey({ from, to: stayEnd }, id);
    const values: Values = [areaIds[0]!, country, key, from, to, stayKey, stayEnd];
    return values.every((value, index) => value === stored[index]) ? [] : { id, values };
  });
}

/** Keeps, on the facts of these people, the keys by which a place and a period find them. */
export async function writePresence(run: Run, personIds: string[]): Promise<void> {
  for (const label of FACT_LABELS) {
    const lives = await run<{ facts: Located[] }>(cypher('read/whereabouts', label), { ids: personIds });
    const rows = [...byId(lives.flatMap(({ facts }) => outdatedRows(facts))).values()];
    if (rows.length) await run(cypher('write/presence', label), { rows });
  }
}
