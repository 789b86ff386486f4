import type { Change, LocatedPlace } from './correction';
import type { Span } from './facts';
import { digest } from './ids';
import { fold } from './names';

type Told = LocatedPlace & Partial<Pick<Span, 'text'>> & { entity?: string };

/** The name under which a document tells of a place. */
export function writtenName({ text, entity }: Told): string {
  return fold(text ?? entity ?? '');
}

/** The words of a telling, at another place. */
export function movedTo<Place extends Told>(told: Place, place: LocatedPlace): Place {
  const former = { link: undefined, geonamesId: undefined, wikidataId: undefined };
  return { ...told, ...former, ...place, resolvedBy: 'correction' };
}

/** What a fix makes of each of a document's places. It gives the same object for one that it leaves alone. */
export function placeFixer(
  { placeId, written, place }: Extract<Change, { kind: 'fix_place' }>,
  places: Told[],
): <Place extends Told>(told: Place) => Place {
  // A new gazetteer may get the same name wrong in a new way.
  const wrong = places.some(({ id }) => id === placeId)
    ? new Set([placeId])
    : new Set(places.flatMap((told) => (written.includes(writtenName(told)) ? told.id : [])));
  return (told) => {
    if (wrong.has(told.id)) return movedTo(told, place);
    // A site goes with the place that it lies in, unless that was only too wide.
    const isNarrowed = place.within.some(({ id }) => wrong.has(id));
    if (told.kind !== 'site' || !wrong.has(told.within[0]?.id ?? '') || isNarrowed) return told;
    const point = place.pointPrecision === 'town' ? place : { latitude: null, longitude: null, pointPrecision: null };
    const { latitude, longitude, pointPrecision } = point;
    return {
      ...told,
      id: `site:${digest(told.id, place.id)}`,
      ...{ country: place.country, latitude, longitude, pointPrecision },
      within: [place, ...place.within],
      resolvedBy: 'correction',
    };
  };
}
