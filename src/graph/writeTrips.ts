import { groupBy } from '../domain/collections';
import { digest } from '../domain/ids';
import { boundsOf, parseEdtf } from '../domain/time';
import { orderedNodes, overallStatus, type Trip } from '../domain/trip';
import { successors } from '../domain/visitingOrder';
import { cypher } from './cypherFiles';
import type { Run } from './graph';
import { placeRows, timeRow, toYear, type TimeRow } from './rows';
import { toPoint } from './values';

interface VisitRow {
  id: string;
  time: TimeRow | null;
}

function visitRows(documentId: string, trip: Trip): VisitRow[] {
  const places = new Map(trip.places.map((place) => [place.entity, place]));
  const repeats = new Map<string, string[]>();
  // An id counts only the returns to one place, so that an edit elsewhere in the text leaves it as it was.
  const ids = trip.visits.map(({ entity }) => {
    const earlier = repeats.get(entity) ?? [];
    const id = `visit:${digest(documentId, entity, earlier.length)}`;
    earlier.push(id);
    repeats.set(entity, earlier);
    return id;
  });
  const next = successors(orderedNodes(trip));
  const overlaps = groupBy(trip.overlaps, ([first]) => first);
  return trip.visits.map(({ entity, parent, unknownTime, time }, sequence) => {
    const place = places.get(entity)!;
    const value = parseEdtf(time?.value ?? '');
    const dated = value && { edtf: time!.value!, value, ...boundsOf(value), inferred: time!.inferred ?? false };
    return {
      id: ids[sequence]!,
      documentId,
      placeId: place.id,
      parentId: ids[parent ?? -1],
      nextId: ids[next[sequence] ?? -1],
      overlapIds: overlaps.get(entity)?.map(([, second]) => repeats.get(second)![0]) ?? [],
      time: dated ? timeRow(dated) : null,
      properties: {
        name: entity,
        sequence,
        unknownTime,
        startYear: toYear(dated?.earliest),
        endYear: toYear(dated?.latest),
        timeInferred: dated?.inferred ?? false,
        point: toPoint(place),
        pointPrecision: place.pointPrecision,
      },
    };
  });
}

/** One row for each place, however many entities and mentions stand for it. */
function mentionRows(documentId: string, trip: Trip): object[] {
  const places = new Map(trip.places.map((place) => [place.entity, place]));
  return [...groupBy(trip.mentions, ({ entity }) => places.get(entity)!.id)].map(([placeId, mentions]) => ({
    documentId,
    placeId,
    properties: {
      status: overallStatus(mentions),
      placeName: mentions.map(({ entity }) => places.get(entity)!.name).sort()[0],
      texts: mentions.map(({ text }) => text),
      starts: mentions.map(({ start }) => start),
      statuses: mentions.map(({ status }) => status),
    },
  }));
}

/** Makes the documents' visits and mentions equal their trips. Returns the places and times that they used before. */
export async function writeTrips(
  run: Run,
  documents: { id: string; extraction: { trip?: Trip } }[],
): Promise<{ placeIds: string[]; timeIds: string[] }> {
  const trips = documents.flatMap(({ id, extraction: { trip } }) =>
    trip ? { id, trip, rows: visitRows(id, trip) } : [],
  );
  const visits = trips.flatMap(({ rows }) => rows);
  const [former] = await run<{ placeIds: string[]; timeIds: string[]; visitIds: string[] }>(
    cypher('write/unlinkTrips'),
    { ids: documents.map(({ id }) => id) },
  );
  const kept = new Set(visits.map(({ id }) => id));
  const gone = former!.visitIds.filter((id) => !kept.has(id));
  if (gone.length) await run(cypher('write/deleteVisits'), { ids: gone });
  if (trips.length) {
    await run(cypher('write/places'), { rows: placeRows(trips.flatMap(({ trip }) => trip.places)) });
    await run(cypher('write/times'), { rows: visits.flatMap(({ time }) => time ?? []) });
    await run(cypher('write/mentions'), { rows: trips.flatMap(({ id, trip }) => mentionRows(id, trip)) });
    await run(cypher('write/visits'), { rows: visits });
    await run(cypher('write/visitLinks'), { rows: visits });
  }
  return former!;
}
