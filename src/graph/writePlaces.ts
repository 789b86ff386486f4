import { byId, groupBy, unique } from '../domain/collections';
import type { LocatedPlace } from '../domain/correction';
import type { Place } from '../domain/facts';
import { digest } from '../domain/ids';
import { bestWording, WORDING_FIELDS, type PlaceWording } from '../domain/placeWording';
import { forRows } from './forRows';
import type { Run } from './graph';
import { searchName } from './rows';
import { toPoint } from './values';

/** A telling or a mention of a place. */
export type PlaceUse = PlaceWording & { placeId: string };

type StoredPlace = Partial<PlaceWording> & { id: string; digest: string | null; isSite: boolean };

function wordingProperties({ placeName, placeResolvedBy, placeLink }: Partial<PlaceWording>): object {
  return {
    ...(placeName && { name: placeName, searchName: searchName(placeName) }),
    resolvedBy: placeResolvedBy ?? null,
    link: placeLink ?? null,
  };
}

/** Joins places to their Wikidata items and Wikipedia titles again. */
export async function linkPlaces(run: Run, ids: string[]): Promise<void> {
  await forRows(run, 'write/linkPlaces', unique(ids));
}

/** Writes the places and all that contain them. One that is as it was, as hubs are, is only read. */
export async function writePlaces(run: Run, places: LocatedPlace[], uses: PlaceUse[]): Promise<void> {
  const found = new Map<string, { place: Place; parentId: string | null }>();
  for (const told of places) {
    [told, ...told.within].forEach((place, depth) =>
      found.set(place.id, { place, parentId: told.within[depth]?.id ?? null }),
    );
  }
  const stored = byId(await forRows<StoredPlace>(run, 'read/storedPlaces', [...found.keys()]));
  const usesByPlace = groupBy(uses, ({ placeId }) => placeId);
  const rows = [...found.values()].flatMap(({ place, parentId }) => {
    const { id, name, kind, country, pointPrecision, geonamesId, wikidataId: givenWikidataId } = place;
    const former = stored.get(id);
    const wording = bestWording([former ?? {}, { placeName: name }, ...(usesByPlace.get(id) ?? [])]);
    if (kind !== 'site') wording.placeName = name;
    const located = { kind, country, pointPrecision, geonamesId, givenWikidataId, point: toPoint(place) };
    const properties = { ...located, ...wordingProperties(wording), digest: digest(located, parentId) };
    const isStored =
      former?.digest === properties.digest &&
      WORDING_FIELDS.every((field) => wording[field] === (former[field] ?? undefined));
    return isStored ? [] : { id, parentId, properties };
  });
  await forRows(run, 'write/places', rows);
  await linkPlaces(
    run,
    rows.map(({ id }) => id),
  );
}

/** Removes the places that only the former uses kept, and words the rest anew if their best wording has gone. */
export async function sweepPlaces(run: Run, former: PlaceUse[], current: PlaceUse[]): Promise<void> {
  const keyOf = (use: PlaceUse): string => JSON.stringify([use.placeId, ...WORDING_FIELDS.map((field) => use[field])]);
  const kept = new Set(current.map(keyOf));
  const lost = groupBy(
    former.filter((use) => !kept.has(keyOf(use))),
    ({ placeId }) => placeId,
  );
  for (let ids = [...lost.keys()]; ids.length;) {
    ids = (await forRows<{ id: string }>(run, 'write/deleteUnusedPlaces', ids)).map(({ id }) => id);
  }

  const inDoubt = (await forRows<StoredPlace>(run, 'read/storedPlaces', [...lost.keys()])).filter((place) =>
    WORDING_FIELDS.slice(place.isSite ? 0 : 1).some(
      (field) => place[field] && lost.get(place.id)!.some((use) => use[field] === place[field]),
    ),
  );
  const reworded = await forRows<{ id: string; wordings: PlaceWording[] }>(
    run,
    'read/placeWordings',
    inDoubt.map(({ id }) => id),
  );
  const rows = reworded.map(({ id, wordings }) => ({ id, properties: wordingProperties(bestWording(wordings)) }));
  await forRows(run, 'write/rewordPlaces', rows);
  await linkPlaces(
    run,
    rows.map(({ id }) => id),
  );
}
