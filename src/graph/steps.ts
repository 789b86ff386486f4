/** An activity keeps what its life needs to know of it in one short `step` property, so that a long life is cheap to read. */
import { digest } from '../domain/ids';
import { lifeEntry, type LifeEntry } from '../domain/lifePath';
import { mergeKey, type MergedFact } from '../domain/mergeTellings';
import type { Whereabouts } from '../domain/stays';
import type { Telling } from '../domain/tellings';

export interface Step extends LifeEntry, Pick<Whereabouts, 'type' | 'role' | 'isRange' | 'country'> {
  kin: string;
  areaId: string;
}

type Packed = [
  kin: string,
  stage: number,
  told: Step['told'],
  time: [from: number, to: number, approximate: number, earliest?: number | null, latest?: number | null] | 0,
  town: [latitude: number, longitude: number] | 0,
  type: Step['type'],
  role: Step['role'] | 0,
  isRange: number,
  areaId: string,
  country: string | null,
];

/** Tellings that may be one fact share this. Others seldom do, which costs only a read. */
export function kinOf(telling: Telling): string {
  return digest(mergeKey(telling)).slice(0, 6);
}

export function packStep(fact: MergedFact): string {
  const { stage, told, time, town } = lifeEntry(fact);
  const { type, areaId, placeId, country } = fact.surest;
  const bounds = time && (time.earliest !== time.from || time.latest !== time.to) ? [time.earliest, time.latest] : [];
  return JSON.stringify([
    ...[kinOf(fact.surest), stage, told],
    time ? [time.from, time.to, Number(time.isApproximate), ...bounds] : 0,
    town ? [town.latitude, town.longitude] : 0,
    ...[type, fact.role ?? 0, Number(fact.time?.edtf.includes('/') ?? 0), areaId ?? placeId, country],
  ]);
}

export function unpackStep(id: string, step: string): Step {
  const [kin, stage, told, days, town, type, role, isRange, areaId, country] = JSON.parse(step) as Packed;
  const [from = 0, to = 0, approximate, earliest = from, latest = to] = days || [];
  // JSON writes an infinite bound as null.
  const time = { from, to, earliest: earliest ?? -Infinity, latest: latest ?? Infinity, isApproximate: !!approximate };
  return {
    id,
    kin,
    stage,
    told,
    type,
    areaId,
    country,
    role: role || null,
    isRange: Boolean(isRange),
    time: days ? time : null,
    town: town ? { latitude: town[0], longitude: town[1] } : null,
  };
}
