import { maxBy } from '../domain/collections';
import { LifepathsError } from '../domain/errors';
import { CLAIM_NAMES, type ClaimProperty } from './claimNames';
import { entitySchema, type Entity, type Statement } from './entity';
import { readTime, type ItemTime, type WikidataTime } from './time';

export interface Claim {
  property: ClaimProperty;
  target: string;
  rank: Statement<unknown>['rank'];
  start?: ItemTime | 'unknown';
  end?: ItemTime | 'unknown';
}

/** What is kept of one Wikidata entity. */
export interface Item {
  id: string;
  name: string;
  isHuman: boolean;
  wikipediaTitle?: string;
  /** Those of the best rank come first. */
  geonamesIds: number[];
  point?: { latitude: number; longitude: number };
  born?: ItemTime;
  died?: ItemTime;
  claims: Claim[];
  /** It comes from the examples' file, and not from Wikidata. */
  example?: true;
}

const HUMAN = 'Q5';
const CIRCA = 'Q5727902';

function ranked<Value>(statements: Statement<Value>[], rank: Claim['rank']): Statement<Value>[] {
  return statements.filter((statement) => statement.rank === rank);
}

/** The statements that Wikidata itself would answer with. */
function best<Value>(statements: Statement<Value>[]): Statement<Value>[] {
  const preferred = ranked(statements, 'preferred');
  return preferred.length ? preferred : ranked(statements, 'normal');
}

function valuesOf<Value>(statements: Statement<Value>[]): Value[] {
  return statements.flatMap(({ mainsnak: { value } }) => (value === undefined ? [] : [value]));
}

function lifeDate(statements: Statement<WikidataTime>[]): ItemTime | undefined {
  const finest = maxBy(best(statements), ({ mainsnak }) => mainsnak.value?.precision ?? -1);
  const isCirca = finest?.qualifiers.P1480.some(({ value }) => value === CIRCA);
  return finest?.mainsnak.value && readTime(finest.mainsnak.value, isCirca);
}

function bound([snak]: Statement<unknown>['qualifiers']['P580']): Claim['start'] {
  return snak?.isUnknown ? 'unknown' : snak?.value && readTime(snak.value);
}

function claimsOf({ claims }: Entity): Claim[] {
  return (Object.keys(CLAIM_NAMES) as ClaimProperty[]).flatMap((property) =>
    claims[property].flatMap(({ mainsnak: { value: target }, rank, qualifiers }) =>
      target ? { property, target, rank, start: bound(qualifiers.P580), end: bound(qualifiers.P582) } : [],
    ),
  );
}

/** Reads one entity of a dump or an API reply. */
export function readItem(json: unknown): Item {
  const { data: entity, error } = entitySchema.safeParse(json);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new LifepathsError('BAD_INPUT', `is not a Wikidata item (${[path.join('.'), message].join(': ')})`);
  }
  const { id, labels, sitelinks, claims } = entity;
  const [point] = valuesOf(best(claims.P625));
  return {
    id,
    name: labels.en?.value ?? labels.mul?.value ?? sitelinks.enwiki?.title ?? id,
    isHuman: valuesOf(best(claims.P31)).includes(HUMAN),
    wikipediaTitle: sitelinks.enwiki?.title,
    geonamesIds: valuesOf([...ranked(claims.P1566, 'preferred'), ...ranked(claims.P1566, 'normal')]).map(Number),
    // Wikidata allows a longitude of 350 for 10 west.
    point: point && {
      latitude: point.latitude,
      longitude: point.longitude - (Math.abs(point.longitude) > 180 ? Math.sign(point.longitude) * 360 : 0),
    },
    born: lifeDate(claims.P569),
    died: lifeDate(claims.P570),
    claims: claimsOf(entity),
  };
}
