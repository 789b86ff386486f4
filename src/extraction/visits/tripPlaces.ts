import type { PlaceSpan } from '../../domain/facts';
import { digest } from '../../domain/ids';
import type { TripPlace } from '../../domain/trip';
import { isNear } from '../../places/containment';
import { isInside, isListed } from './features';
import type { Tree } from './inclusion';
import { spanOnly, type Entity, type Journey, type PlaceMention } from './journey';

/** A site takes its town's coordinates only on a link this sure. */
const SURE = 0.6;

/** The visited places of the gazetteer that contain an entity with this confidence, from the smallest. */
function containersOf(entity: Entity, tree: Tree, least: number): PlaceMention[] {
  const containers = [];
  for (let link = tree.get(entity); link?.parent && link.confidence >= least; link = tree.get(link.parent)) {
    if (isListed(link.parent.head.place)) containers.push(link.parent.head);
  }
  return containers;
}

function fits(place: PlaceSpan, container: PlaceSpan | undefined): boolean {
  return !container || isInside(place, container) || (place.latitude !== null && isNear(place, container));
}

/** Geocodes each entity inside the visits that contain it, so that a site is the one that biographies name. */
export function tripPlaces({ geocoder, text }: Journey, entities: Entity[], tree: Tree): TripPlace[] {
  const textDigest = digest(text);
  return entities.map((entity) => {
    const { head, name } = entity;
    const likely = containersOf(entity, tree, 0);
    // Even an unsure parent outweighs a small namesake in another country.
    const isAbroad = head.place?.country && likely[0] && likely[0].place!.country !== head.place.country;
    const containers = isAbroad ? likely : containersOf(entity, tree, SURE);
    // Lower case keeps a sentence's opening "Station" from being looked up as a name.
    const span = head.place ? spanOnly(head) : { ...spanOnly(head), text: head.text.toLowerCase() };
    const located =
      head.place && fits(head.place, containers[0]?.place)
        ? head.place
        : geocoder.locate(span, containers.map(spanOnly));
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the mentions hold the spans
    const { text: _text, start, end, containers: _stated, ...place } = located;
    // "The hotel" of one trip is not that of another.
    return { entity: name, ...place, ...(!head.place && { id: `site:${digest(textDigest, name)}` }) };
  });
}
