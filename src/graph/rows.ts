/** Domain values as the rows that the write queries take. */
import { maxBy } from '../domain/collections';
import type { Person } from '../domain/identity';
import { compareText, digest } from '../domain/ids';
import type { FactTime, MergedFact } from '../domain/mergeTellings';
import { fold } from '../domain/names';
import { periodOf, spanKey } from '../domain/presenceKeys';
import { CATEGORY_OF } from '../domain/taxonomy';
import { peopleIn, type Telling } from '../domain/tellings';
import { describeTime, isApproximate, parseEdtf, precisionOf, yearOf, type Day } from '../domain/time';
import { packStep } from './steps';
import { toDate, toPoint } from './values';

export function toYear(day: Day | undefined): number | null {
  return Number.isFinite(day) ? yearOf(day!) : null;
}

export function searchName(name: string): string {
  return fold(name).slice(0, 200);
}

export function personRow(person: Person): object {
  const yearIn = (edtf: string | null): number | null => {
    const { start, end } = parseEdtf(edtf ?? '') ?? {};
    return start && end && !start.unit ? start.year : null;
  };
  return {
    ...person,
    searchName: searchName(person.name),
    birthYear: yearIn(person.born),
    deathYear: yearIn(person.died),
  };
}

export interface TimeRow {
  id: string;
}

export function timeRow({ edtf, value, earliest, latest }: FactTime): TimeRow {
  // An open range has a node for each life that bounds it.
  const bound = value.start && value.end ? '' : `:${value.start ? latest : earliest}`.replace(/:-?Infinity/, '');
  const properties = {
    edtf,
    name: describeTime(value),
    precision: precisionOf(value),
    approximate: isApproximate(value),
  };
  return { id: `time:${edtf}${bound}`, ...properties, ...{ earliest: toDate(earliest), latest: toDate(latest) } };
}

export interface FactRow {
  id: string;
  /** Changes whenever anything in the row does. */
  digest: string;
  properties: Record<string, unknown>;
  people: string[];
  placeId: string;
  time: TimeRow | null;
  tellings: Telling[];
}

export function factRow(fact: MergedFact, people: Map<string, Person>): FactRow {
  const { id, tellings, surest, time, role } = fact;
  const period = periodOf(time);
  const names = peopleIn(surest).map((person) => people.get(person)!.name);
  const what = surest.type ? `: ${surest.type.replace('_', ' ')}` : '';
  const particular = surest.type
    ? {
        type: surest.type,
        category: CATEGORY_OF[surest.type],
        role: role ?? null,
        step: packStep(fact),
      }
    : { stance: maxBy(tellings, (told) => (told.stance ? told.confidence : -1))!.stance ?? 'neutral' };
  const properties = {
    name: `${names.join(' and ')}${what}, ${surest.placeName}${time ? `, ${describeTime(time.value)}` : ''}`,
    confidence: surest.confidence,
    startYear: toYear(time?.earliest),
    endYear: toYear(time?.latest),
    timeInferred: time?.inferred ?? false,
    point: toPoint(surest),
    pointPrecision: surest.pointPrecision ?? null,
    corrected: tellings.some(({ correctionId }) => correctionId) || null,
    // By these a place and a period find the fact. Nobody is present at their burial.
    areaId: surest.areaId ?? surest.placeId,
    country: surest.country ?? null,
    spanKey: role === 'burial' ? null : spanKey(period, id),
    firstDay: period.from,
    lastDay: period.to,
    ...particular,
  };
  // Neo4j returns properties in any order and without the empty ones.
  const stable = tellings.map((telling) =>
    Object.entries(telling)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => compareText(a, b)),
  );
  const row = { id, properties, people: peopleIn(surest), placeId: surest.placeId, time: time ? timeRow(time) : null };
  return {
    ...row,
    tellings: stable.map((entries) => Object.fromEntries(entries) as Telling),
    digest: digest(row, stable),
  };
}
