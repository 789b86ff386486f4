import { placesIn } from '../domain/applyCorrections';
import { unique } from '../domain/collections';
import type { LocatedPlace } from '../domain/correction';
import { MAX_NAME_LENGTH } from '../domain/document';
import { refuse } from '../domain/errors';
import type { Place } from '../domain/facts';
import { writtenName } from '../domain/fixPlace';
import { digest } from '../domain/ids';
import { singleSpaced } from '../domain/text';
import { cypher } from '../graph/cypherFiles';
import type { Graph, Run } from '../graph/graph';
import { currentGazetteer } from '../places/gazetteer';
import { Geocoder } from '../places/geocoder';
import { checkedText, unknown } from './checks';
import { readCorrected } from './readCorrected';
import { record, type Note } from './record';

/** A place of the graph by its id, or any place by name, with its own coordinates if the gazetteer lacks it. */
export interface PlaceRequest {
  id?: string | null;
  name?: string | null;
  latitude?: number | null;
  longitude?: number | null;
}

function plain({ id, name, kind, country, latitude, longitude, pointPrecision, geonamesId, wikidataId }: Place): Place {
  const ids = { geonamesId: geonamesId ?? undefined, wikidataId: wikidataId ?? undefined };
  return { id, name, kind, country, latitude, longitude, pointPrecision, ...ids };
}

function geocode(names: string[]): LocatedPlace {
  const [span, ...containers] = names.map((text) => ({ text, start: 0, end: text.length }));
  const place = new Geocoder(currentGazetteer(), []).locate(span!, containers);
  return { ...plain(place), within: place.within.map(plain) };
}

async function storedPlace(run: Run, id: string): Promise<LocatedPlace> {
  const [place = unknown('place', id), ...within] = await run<Place>(cypher('corrections/place'), { id });
  return { ...plain(place), within: within.map(plain) };
}

export async function findPlace(run: Run, { id, name, latitude, longitude }: PlaceRequest): Promise<LocatedPlace> {
  const isLocated = typeof latitude === 'number' || typeof longitude === 'number';
  if (id && (name || isLocated)) refuse('Give a place either its "id" or a "name", not both.');
  if (id) return storedPlace(run, id);
  const names = singleSpaced(checkedText('name', name ?? '', MAX_NAME_LENGTH))
    .split(/ ?, ?/)
    .filter(Boolean);
  if (!names.length) refuse('The "name" of the place is empty.');
  if (!isLocated) return geocode(names);

  if (!(Math.abs(latitude ?? NaN) <= 90 && Math.abs(longitude ?? NaN) <= 180))
    refuse('Give both a "latitude" from -90 to 90 and a "longitude" from -180 to 180.');
  const outer = names.length > 1 ? geocode(names.slice(1)) : undefined;
  const within = outer ? [...(outer.kind === 'site' ? [] : [plain(outer)]), ...outer.within] : [];
  return {
    id: `site:${digest(names[0], latitude, longitude, within[0]?.id)}`,
    ...{ name: names[0]!, kind: 'site', country: outer?.country ?? null },
    ...{ latitude: latitude!, longitude: longitude!, pointPrecision: 'town', within },
  };
}

/** With its country, so that a user sees which namesake was taken. */
export function describePlace({ name, within, latitude }: LocatedPlace): string {
  return (
    [name, ...within.slice(-2).map((outer) => outer.name)].join(', ') + (latitude === null ? ' (no coordinates)' : '')
  );
}

/** Moves all that is told at a place, and the sites in it, to another: in one document, or in all present and future ones. */
export function fixPlace(
  graph: Graph,
  placeId: string,
  to: PlaceRequest,
  documentId?: string,
  note?: Note,
): Promise<string> {
  return record(graph, note, async (run) => {
    const [wrong, place] = [await storedPlace(run, placeId), await findPlace(run, to)];
    if (place.id === placeId)
      refuse(`That is ${describePlace(wrong)} already. Name its region or country too, or give coordinates.`);
    const tellers = (await run<{ id: string }>(cypher('corrections/documentsAt'), { placeId })).map(({ id }) => id);
    const summary = `Move ${describePlace(wrong)} to ${describePlace(place)}`;
    if (documentId === undefined) {
      if (!tellers.length) refuse(`Nothing is told at ${wrong.name} itself. Fix the places inside it.`);
      return { change: { kind: 'fix_place', placeId, written: [], place }, summary, documentIds: tellers };
    }
    const { extraction, readings } = await readCorrected(run, documentId);
    if (!tellers.includes(documentId)) refuse(`The document "${documentId}" tells of nothing at ${wrong.name}.`);
    const written = unique(
      placesIn({ readings, trip: extraction.trip }).flatMap((told) =>
        told.id === placeId ? writtenName(told) || [] : [],
      ),
    );
    return {
      change: { kind: 'fix_place', placeId, documentId, written, place },
      summary: `${summary}, in ${documentId}`,
    };
  });
}
