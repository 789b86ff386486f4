import { ALWAYS, GROUP_STRIDE, overlap, type Period } from '../domain/presenceKeys';
import { yearOf } from '../domain/time';
import type { Connection } from '../schema/connections';
import type { Crossing, CrossingArguments } from '../schema/Crossing';
import type { Person } from '../schema/Person';
import { columnsOf, toFact, type FactValues } from './factColumns';
import { periodOf } from './factFilter';
import type { Loaders } from './loaders';
import { pageParameters, toConnection, type Keyed } from './paging';
import { count, find, statedPeriod, toPresence, type FactInTime, type Found, type Probe, type Search } from './probes';
import type { Selection } from './selection';

interface OwnFact extends FactInTime {
  areaId: string;
  placeId: string;
  placeKind: string;
  isInTown: boolean;
  /** The other person of an interaction. */
  partner: Person | null;
}

type OwnProbe = Probe & { own: OwnFact; rank: string };

const ALWAYS_READ = ['Presence.confidence', 'Presence.time', 'Time.startYear', 'Time.endYear'];

/** Orders stated interactions before co-presence, and each by the person's own fact. */
function rankOf(kind: Crossing['kind'], { key, fact }: OwnFact): string {
  return `${Number(kind === 'co_presence')}${String(key).padStart(16, '0')}${fact.id}`;
}

function reach({ from, to, stayEnd }: FactInTime, includeInferred: boolean): Period {
  return { from, to: includeInferred ? (stayEnd ?? to) : to };
}

function stated(own: OwnFact, person: Person): Keyed<Crossing> {
  const { startYear = null, endYear = null } = own.fact.time ?? {};
  const other = toPresence(own, own.partner!);
  const crossing = { person: other.person, own: toPresence(own, person), other, inferred: false, startYear, endYear };
  return { key: [rankOf('interaction', own), 0], node: { ...crossing, id: other.id, kind: 'interaction' } };
}

function coPresent(probe: OwnProbe, found: Found, person: Person, includeInferred: boolean): Keyed<Crossing> {
  const shared = overlap(probe, reach(found, includeInferred))!;
  const [own, other] = [toPresence(probe.own, person, shared), toPresence(found, found.person, shared)];
  const years = { startYear: yearOf(shared.from), endYear: yearOf(shared.to) };
  const inferred = own.inferred || other.inferred || !overlap(statedPeriod(probe.own), statedPeriod(found));
  const crossing = { ...years, person: found.person, own, other, inferred };
  return {
    key: [probe.rank, found.key],
    node: { ...crossing, id: `${probe.own.fact.id}+${other.id}`, kind: 'co_presence' },
  };
}

/** To share a country or a region is not to cross paths. */
function probeOf(own: OwnFact, period: Period, includeInferred: boolean): OwnProbe[] {
  const when = overlap(reach(own, includeInferred), { from: period.from, to: Math.min(period.to, ALWAYS.to - 1) });
  if (!when || !(own.isInTown || own.placeKind === 'site')) return [];
  const site = own.isInTown ? {} : { siteId: own.placeId };
  return [{ ...when, ...site, scopes: [own.areaId], own, rank: rankOf('co_presence', own) }];
}

export async function crossingsOf(
  loaders: Loaders,
  { personId, withPersonId, kind, ...filter }: CrossingArguments,
  selection: Selection,
): Promise<Connection<Crossing>> {
  const { limit, afterKey, afterId } = pageParameters(filter, 'crossings');
  const [afterRank = '', key] = [afterKey ?? []].flat().map(String);
  const { includeInferred, minConfidence } = filter;
  const period = periodOf(filter) ?? ALWAYS;
  const columns = columnsOf(new Set([...selection, ...ALWAYS_READ]));
  const [person, only] = await Promise.all([
    loaders.knownPerson(personId),
    withPersonId ? loaders.knownPerson(withPersonId) : undefined,
  ]);
  const rows = await loaders.read<Omit<OwnFact, 'fact'> & { fact: FactValues }>('read/lifeToCross', {
    id: person.id,
    stride: GROUP_STRIDE,
    columns,
  });
  const life = rows.map((row) => ({ ...row, fact: toFact(columns, row.fact) }));
  const sure = life.filter(({ fact }) => fact.confidence >= (minConfidence ?? 0));

  const meetings = (kind === 'co_presence' ? [] : sure).filter(
    (own) => own.partner && (!only || own.partner.id === only.id) && overlap(own, period),
  );
  const probes = kind === 'interaction' ? [] : sure.flatMap((own) => probeOf(own, period, includeInferred));
  const searchOf = (some: OwnProbe[]): Search => ({
    ...filter,
    seek: only ? 'life' : 'area',
    probes: some.map(({ from, to, scopes, siteId }) => ({ from, to, scopes, siteId })),
    only: { exceptIds: life.map(({ fact }) => fact.id), onlyPersonId: only?.id ?? null },
  });

  const left = probes.filter(({ rank }) => rank >= afterRank);
  const after = left[0]?.rank === afterRank ? { key: Number(key), presenceId: afterId!.split('+').at(-1)! } : undefined;
  const found = await find(loaders, searchOf(left), limit, columns, after);
  const items = [
    ...meetings.filter((own) => rankOf('interaction', own) > afterRank).map((own) => stated(own, person)),
    ...found.map((row) => coPresent(left[row.probe]!, row, person, includeInferred)),
  ];
  const total = async (): Promise<number> => meetings.length + (await count(loaders, searchOf(probes)));
  return toConnection({ items, total }, filter.first, 'crossings');
}
