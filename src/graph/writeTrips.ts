import { groupBy } from '../domain/collections';
import { digest } from '../domain/ids';
import { bestWording, wordingOf, type PlaceWording } from '../domain/placeWording';
import { boundsOf, parseEdtf } from '../domain/time';
import { orderedNodes, overallStatus, type Trip } from '../domain/trip';
import { successors } from '../domain/visitingOrder';
import { forRows } from './forRows';
import type { Run } from './graph';
import type { StoredDocument } from './readDocuments';
import { timeRow, toYear, type TimeRow } from './rows';
import { toPoint } from './values';
import { writePlaces, type PlaceUse } from './writePlaces';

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
function mentionRows(documentId: string, trip: Trip): { placeId: string; properties: PlaceWording }[] {
  const places = new Map(trip.places.map((place) => [place.entity, place]));
  return [...groupBy(trip.mentions, ({ entity }) => places.get(entity)!.id)].map(([placeId, mentions]) => ({
    documentId,
    placeId,
    properties: {
      status: overallStatus(mentions),
      ...(bestWording(mentions.map(({ entity }) => wordingOf(places.get(entity)!))) as PlaceWording),
      texts: mentions.map(({ text }) => text),
      starts: mentions.map(({ start }) => start),
      ends: mentions.map(({ end }) => end),
      statuses: mentions.map(({ status }) => status),
    },
  }));
}

interface TripChanges {
  uses: PlaceUse[];
  /** The places and times that the documents used before. */
  formerUses: PlaceUse[];
  timeIds: string[];
}

/** Makes the documents' visits and mentions equal their trips. */
export async function writeTrips(run: Run, documents: StoredDocument[]): Promise<TripChanges> {
  const trips = documents.flatMap(({ id, extraction: { trip } }) =>
    trip ? { id, trip, rows: visitRows(id, trip) } : [],
  );
  const visits = trips.flatMap(({ rows }) => rows);
  const mentions = trips.flatMap(({ id, trip }) => mentionRows(id, trip));
  const uses = mentions.map(({ placeId, properties }) => ({ ...properties, placeId }));
  const [{ formerUses = [], timeIds = [], visitIds = [] } = {}] = await forRows<TripChanges & { visitIds: string[] }>(
    run,
    'write/unlinkTrips',
    documents.flatMap(({ id, isNew }) => (isNew ? [] : id)),
  );
  const kept = new Set(visits.map(({ id }) => id));
  await forRows(
    run,
    'write/deleteVisits',
    visitIds.filter((id) => !kept.has(id)),
  );
  await writePlaces(
    run,
    trips.flatMap(({ trip }) => trip.places),
    uses,
  );
  await forRows(
    run,
    'write/times',
    visits.flatMap(({ time }) => time ?? []),
  );
  await forRows(run, 'write/mentions', mentions);
  await forRows(run, 'write/visits', visits);
  await forRows(run, 'write/visitLinks', visits);
  return { uses, formerUses, timeIds };
}
