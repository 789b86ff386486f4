/** The search for facts at a place in a period, which presence and crossings share. */
import { ALWAYS, GROUP_STRIDE, keyRanges, overlap, startsBy, type KeyRange, type Period } from '../domain/presenceKeys';
import { firstDay, lastDay, parseEdtf, yearOf, type Day } from '../domain/time';
import { labelOf } from '../graph/cypherFiles';
import type { Parameters } from '../graph/graph';
import type { Activity, Interaction } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Presence } from '../schema/Presence';
import { toFact, toPerson, type Columns, type FactValues, type Values } from './factColumns';
import { filterParameters, type FactFilter } from './factFilter';
import type { Loaders } from './loaders';
import { readQuery } from './readQuery';

// Only an order that names both columns of the index lets Neo4j stop reading at the end of the page.
const INDEXED = { seek: '<seekIndexed>', order: 'fact.<scope>, fact.<key>' };
const WALKED = { order: 'fact.<key> % $stride' };
/** Where a search starts, and so what the scopes of its probes are. */
const SEEKS = {
  area: { ...INDEXED, scope: 'areaId' },
  country: { ...INDEXED, scope: 'country' },
  site: { ...WALKED, seek: '<seekAtSite>' },
  life: { ...WALKED, seek: '<seekInLife>' },
};
const ACTIVITIES = { Label: 'Activity', key: 'spanKey', high: 'range.high', lasts: 'fact.lastDay >= probe.from' };
const INTERACTIONS = { ...ACTIVITIES, Label: 'Interaction' };
// A stay that begins within the period is found by its activity, so the search for stays ends where the period begins.
const STAYS = {
  Label: 'Activity',
  key: 'stayKey',
  high: 'range.highAtStart',
  lasts: 'fact.stayEnd >= probe.from AND fact.lastDay < probe.from',
};
const AT_SITE = '(probe.siteId IS NULL OR probe.siteId IN [(fact)-[:AT]->(site) | site.id])';
const FIRST_ROWS = 'WITH fact ORDER BY <order>, fact.id LIMIT $limit + 1';

export interface Probe extends Period {
  scopes: string[];
  /** Narrows an area to one of its sites. */
  siteId?: string;
}

export interface Search extends Partial<FactFilter> {
  seek: keyof typeof SEEKS;
  probes: Probe[];
  includeInferred: boolean;
  only?: { areaIds?: string[]; centre?: unknown; metres?: number; exceptIds?: string[]; onlyPersonId?: string | null };
}

export interface FactInTime extends Period {
  key: number;
  stayEnd: Day | null;
  fact: Activity | Interaction;
}

export interface Found extends FactInTime {
  /** The index of the probe that found it. */
  probe: number;
  person: Person;
}

/** The last row of the previous page, which the first probe found. */
export interface After {
  key: number;
  presenceId: string;
}

function branches(
  { seek, probes, includeInferred, types, categories, stances }: Search,
  cut: string,
): { branches: string } {
  const isActivityOnly = Boolean(types ?? categories);
  const kinds = [
    ...(isActivityOnly || !stances ? [ACTIVITIES, ...(includeInferred ? [STAYS] : [])] : []),
    ...(isActivityOnly ? [] : [INTERACTIONS]),
  ];
  const parts = { ...SEEKS[seek], cut, narrowed: probes.some(({ siteId }) => siteId) ? AT_SITE : 'true' };
  const queries = kinds.map((kind) => readQuery('read/parts/present', undefined, { ...parts, ...kind }));
  return { branches: queries.join('UNION ALL\n') };
}

function parametersOf(search: Search, after?: After): Parameters {
  const isIndexed = 'scope' in SEEKS[search.seek];
  const probes = search.probes.map((probe, index) => {
    const { key, presenceId } = (index === 0 && after) || {};
    const rangesOf = (period: Period): KeyRange[] => (isIndexed ? keyRanges(period, key) : [startsBy(period, key)]);
    const atStart = rangesOf({ from: probe.from, to: probe.from });
    const ranges = rangesOf(probe).map((range, group) => ({ ...range, highAtStart: atStart[group]!.high }));
    return { ...probe, index, ranges, after: presenceId ? [key, ...presenceId.split('/')] : null };
  });
  return { ...filterParameters(search), search: { ...search.only, probes }, stride: GROUP_STRIDE };
}

type Row = [probe: number, key: number, from: Day, to: Day, stayEnd: Day | null, person: Values, fact: FactValues];

export async function find(
  loaders: Loaders,
  search: Search,
  limit: number,
  columns: Columns,
  after?: After,
): Promise<Found[]> {
  const parameters = { ...parametersOf(search, after), limit, columns };
  const [found] = await loaders.read<{ rows: Row[] }>('read/presence', parameters, branches(search, FIRST_ROWS));
  return found!.rows.map(([probe, key, from, to, stayEnd, person, fact]) => {
    return { probe, key, from, to, stayEnd, person: toPerson(columns, person), fact: toFact(columns, fact) };
  });
}

export function count(loaders: Loaders, search: Search): Promise<number> {
  return loaders.count('read/countPresence', parametersOf(search), branches(search, ''));
}

/** The days that the text vouches for. Of "until 1907" or "since 1907", that is only 1907. */
export function statedPeriod({ from, to, fact: { time } }: FactInTime): Period {
  const { start, end } = (time?.edtf?.includes('..') && parseEdtf(time.edtf)) || {};
  const stated = start ?? end;
  return stated ? { from: firstDay(stated), to: lastDay(stated) } : { from, to };
}

/** It is inferred if only the stay after the fact, or its open end, reaches the period. */
export function toPresence(found: FactInTime, person: Person, period: Period = ALWAYS): Presence {
  const { fact, stayEnd } = found;
  const isActivity = labelOf(fact.id) === 'Activity';

  const { name, time, place, confidence, evidence } = fact;
  return {
    id: `${fact.id}/${person.id}`,
    name,
    time,
    place,
    confidence,
    evidence,
    person,
    activity: isActivity ? (fact as Activity) : null,
    interaction: isActivity ? null : (fact as Interaction),
    inferred: !overlap(statedPeriod(found), period),
    stayEndYear: stayEnd === null ? null : yearOf(stayEnd),
  };
}
