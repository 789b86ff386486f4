/** The search for facts at a place in a period, which presence and crossings share. */
import { ALWAYS, GROUP_STRIDE, keyRanges, startsBy, type Period } from '../domain/presenceKeys';
import { yearOf, type Day } from '../domain/time';
import type { Parameters } from '../graph/graph';
import type { Activity, Interaction } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Presence } from '../schema/Presence';
import { filterParameters, type FactFilter } from './factFilter';
import type { Loaders } from './loaders';
import { readQuery } from './readQuery';
import type { Wants } from './wants';

/** Where a search starts, and so what the scopes of its probes are. */
const SEEKS = {
  area: { seek: '<seekIndexed>', scope: 'areaId' },
  country: { seek: '<seekIndexed>', scope: 'country' },
  site: { seek: '<seekAtSite>' },
  life: { seek: '<seekInLife>' },
};
const ACTIVITIES = { Label: 'Activity', key: 'spanKey', lasts: 'fact.lastDay >= probe.from' };
const INTERACTIONS = { ...ACTIVITIES, Label: 'Interaction' };
const STAYS = { Label: 'Activity', key: 'stayKey', lasts: 'fact.stayEnd >= probe.from AND fact.lastDay < probe.from' };
const AT_SITE = '(probe.siteId IS NULL OR probe.siteId IN [(fact)-[:AT]->(site) | site.id])';
const FIRST_ROWS = 'WITH fact ORDER BY fact.<key>, fact.id LIMIT $limit + 1';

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
    const ranges = isIndexed ? keyRanges(probe, key) : [startsBy(probe, key)];
    return { ...probe, index, ranges, after: presenceId ? [key, ...presenceId.split('/')] : null };
  });
  return { ...filterParameters(search), search: { ...search.only, probes }, stride: GROUP_STRIDE };
}

export function find(loaders: Loaders, search: Search, limit: number, wants: Wants, after?: After): Promise<Found[]> {
  return loaders.read('read/presence', { ...parametersOf(search, after), limit, wants }, branches(search, FIRST_ROWS));
}

export function count(loaders: Loaders, search: Search): Promise<number> {
  return loaders.count('read/countPresence', parametersOf(search), branches(search, ''));
}

/** It is inferred if the fact itself is over before the period begins. */
export function toPresence({ fact, to, stayEnd }: FactInTime, person: Person, period: Period = ALWAYS): Presence {
  const isActivity = 'type' in fact && Boolean(fact.type);
  // Naming the fields is far quicker than spreading an object of the driver's.
  const { name, time, place, confidence, people, evidence } = fact;
  return {
    id: `${fact.id}/${person.id}`,
    name,
    time,
    place,
    confidence,
    people,
    evidence,
    person,
    activity: isActivity ? fact : null,
    interaction: isActivity ? null : (fact as Interaction),
    inferred: to < period.from,
    stayEndYear: stayEnd === null ? null : yearOf(stayEnd),
  };
}
