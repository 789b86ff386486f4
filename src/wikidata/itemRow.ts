import { digest } from '../domain/ids';
import { boundsOf, toEdtf } from '../domain/time';
import { toYear } from '../graph/rows';
import { toDate, toPoint } from '../graph/values';
import { currentGazetteer } from '../places/gazetteer';
import { CLAIM_NAMES } from './claimNames';
import type { Claim, Item } from './item';
import type { ItemTime } from './time';

export interface ItemRow {
  properties: { id: string; digest: string; example?: true };
  claims: { target: string; properties: object }[];
}

/** GeoNames has a town and its municipality where Wikidata has one item. Our places carry the town's id. */
function geonamesIdOf({ name, geonamesIds }: Item): number | null {
  if (geonamesIds.length < 2) return geonamesIds[0] ?? null;
  const towns = currentGazetteer()
    .lookUp(name)
    .map(({ entry }) => entry.geonamesId);
  return geonamesIds.find((id) => towns.includes(id)) ?? geonamesIds[0]!;
}

function lifeDate(name: 'born' | 'died', yearName: string, time: ItemTime | undefined): object {
  const isYearKnown = time && ['day', 'month', 'year'].includes(time.precision);
  return {
    [name]: time ? toEdtf(time.value) : null,
    [`${name}Precision`]: time?.precision ?? null,
    [`${name}Calendar`]: time?.calendar ?? null,
    [yearName]: isYearKnown ? time.value.start!.year : null,
  };
}

function claimBound(name: 'start' | 'end', time: Claim['start']): object {
  if (!time || time === 'unknown') return { [`${name}Precision`]: time };
  const day = boundsOf(time.value)[name === 'start' ? 'earliest' : 'latest'];
  return {
    [name]: toDate(day),
    [`${name}Year`]: toYear(day),
    [`${name}Precision`]: time.precision,
    [`${name}Calendar`]: time.calendar,
  };
}

export function itemRow(item: Item): ItemRow {
  const { id, name, wikipediaTitle = null, example } = item;
  const properties = {
    id,
    name,
    wikidataId: id,
    wikipediaTitle,
    geonamesId: geonamesIdOf(item),
    point: toPoint(item.point ?? {}),
    ...lifeDate('born', 'birthYear', item.born),
    ...lifeDate('died', 'deathYear', item.died),
  };
  const claims = item.claims.map(({ target, property, rank, start, end }) => ({
    target,
    properties: {
      property,
      name: CLAIM_NAMES[property],
      rank,
      ...claimBound('start', start),
      ...claimBound('end', end),
    },
  }));
  return { properties: { ...properties, example, digest: digest(properties, claims, example) }, claims };
}
