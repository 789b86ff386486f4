/** Conversions between plain values and the driver's. */
import neo4j from 'neo4j-driver';
import { pointOf, type Day } from '../domain/time';

const WGS_84 = 4326;

export function toPoint({ latitude, longitude }: { latitude?: number | null; longitude?: number | null }): unknown {
  return typeof latitude === 'number' ? new neo4j.types.Point(WGS_84, longitude!, latitude) : null;
}

/** Null for the infinite end of an open range. */
export function toDate(day: Day): unknown {
  if (!Number.isFinite(day)) return null;
  const point = pointOf(day);
  return new neo4j.types.Date(point.year, point.month, point.day);
}

/** The driver sends every number as a float. Years and offsets must be stored as integers. */
export function withIntegers(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (Array.isArray(value)) return value.map(withIntegers);
  if (typeof value !== 'object' || !value || neo4j.isPoint(value) || neo4j.isDate(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withIntegers(inner)]));
}

/** A `JSON.stringify` replacer: dates become ISO strings, points coordinates, and graph elements plain objects. */
export function asJson(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (neo4j.isNode(value)) return { labels: value.labels, properties: value.properties };
  if (neo4j.isRelationship(value)) return { type: value.type, properties: value.properties };
  if (neo4j.isPath(value))
    return [value.start, ...value.segments.flatMap(({ relationship, end }) => [relationship, end])];
  if (neo4j.isPoint(value)) return Number(value.srid) === WGS_84 ? { latitude: value.y, longitude: value.x } : value;
  const temporal = [
    neo4j.isDate,
    neo4j.isDateTime,
    neo4j.isLocalDateTime,
    neo4j.isTime,
    neo4j.isLocalTime,
    neo4j.isDuration,
  ];
  return temporal.some((isKind) => isKind(value)) ? (value as { toString(): string }).toString() : value;
}
