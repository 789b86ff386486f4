/** Domain values as the rows that the write queries take. */
import type { Place } from '../domain/facts';
import type { Person } from '../domain/identity';
import { compareText, digest } from '../domain/ids';
import type { FactTime, MergedFact } from '../domain/mergeTellings';
import { fold } from '../domain/names';
import { CATEGORY_OF } from '../domain/taxonomy';
import { peopleIn, type Telling } from '../domain/tellings';
import { describeTime, isApproximate, parseEdtf, precisionOf, yearOf, type Day } from '../domain/time';
import { toDate, toPoint } from './values';

export function toYear(day: Day | undefined): number | null {
  return Number.isFinite(day) ? yearOf(day!) : null;
}

export function personRow(person: Person): object {
  const yearIn = (edtf: string | null): number | null => {
    const { start, end } = parseEdtf(edtf ?? '') ?? {};
    return start && end && !start.unit ? start.year : null;
  };
  return {
    ...person,
    searchName: fold(person.name).slice(0, 200),
    birthYear: yearIn(person.born),
    deathYear: yearIn(person.died),
  };
}

/** The places and all that contain them, each once. Of a site's spellings, the first in code order names it. */
export function placeRows(places: (Place & { within: Place[] })[]): object[] {
  const found = new Map<string, { place: Place; parentId: string | null }>();
  for (const told of places) {
    [told, ...told.within].forEach((place, depth) => {
      const known = found.get(place.id);
      if (!known || place.name < known.place.name)
        found.set(place.id, { place, parentId: told.within[depth]?.id ?? null });
    });
  }
  return [...found.values()].map(({ place, parentId }) => {
    const { id, name, kind, country, pointPrecision, geonamesId, wikidataId } = place;
    return {
      id,
      name,
      parentId,
      wikidataId,
      properties: { kind, country, pointPrecision, geonamesId, point: toPoint(place) },
    };
  });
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
  properties: object;
  people: string[];
  placeId: string;
  time: TimeRow | null;
  tellings: Telling[];
}

export function factRow({ id, tellings, surest, time }: MergedFact, people: Map<string, Person>): FactRow {
  const names = peopleIn(surest).map((person) => people.get(person)!.name);
  const what = surest.type ? `: ${surest.type.replace('_', ' ')}` : '';
  const particular = surest.type
    ? {
        type: surest.type,
        category: CATEGORY_OF[surest.type],
        role: (surest.type === 'death' ? deathRole(tellings) : tellings.find(({ role }) => role)?.role) ?? null,
      }
    : { stance: surest.stance };
  const properties = {
    name: `${names.join(' and ')}${what}, ${surest.placeName}${time ? `, ${describeTime(time.value)}` : ''}`,
    confidence: surest.confidence,
    startYear: toYear(time?.earliest),
    endYear: toYear(time?.latest),
    timeInferred: time?.inferred ?? false,
    point: toPoint(surest),
    pointPrecision: surest.pointPrecision ?? null,
    ...particular,
  };
  // Neo4j returns properties in any order and without the empty ones.
  const stable = tellings.map((telling) =>
    Object.entries(telling)
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => compareText(a, b)),
  );
  const row = { id, properties, people: peopleIn(surest), placeId: surest.placeId, time: time ? timeRow(time) : null };
  return { ...row, tellings, digest: digest(row, stable) };
}

/** A place is only one of burial if no telling says that the person died there. */
function deathRole(tellings: Telling[]): 'burial' | undefined {
  return tellings.every(({ role }) => role === 'burial') ? 'burial' : undefined;
}
