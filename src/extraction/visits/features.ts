/** What the text and the gazetteer say about one mention or two, as the model takes it. Changing it needs new weights. */

import type { PlaceKind, PlaceSpan } from '../../domain/facts';
import { distanceBetween } from '../../places/containment';
import type { Journey, PlaceMention } from './journey';
import { oneHot, scaled, under, type Feature } from './questions';
import { SORTS } from './sorts';

const LINKS = [/^,$/, /^(?:, )?(?:\w+ ){0,3}in$/, /(?:^| )of$/, /^(?:at|on)$/, /^['’] s\b/, /^\($/, /^, an?\b/, /^$/];
const SEPARATIONS = [
  /\b(?:near|outside|from|off|beyond)$/,
  /^(?:, )?(?:and|or)$/,
  /\b(?:to|for|towards?)$/,
  /\b(?:via|through|past|by)$/,
];

export function isInside(inner: PlaceSpan | undefined, outer: PlaceSpan | undefined): boolean {
  return Boolean(outer && inner?.within.some(({ id }) => id === outer.id));
}

export function isListed(place: PlaceSpan | undefined): place is PlaceSpan & { kind: Exclude<PlaceKind, 'site'> } {
  return place !== undefined && place.kind !== 'site';
}

export function distanceFeatures(one: PlaceSpan | undefined, other: PlaceSpan | undefined): Feature[] {
  return under(one && other ? distanceBetween(one, other) : Infinity, [3, 10, 25, 80, 300, Infinity]);
}

export function sortFeatures({ place, population, sort, first, last }: PlaceMention): Feature[] {
  return [
    ...oneHot(place?.kind, ['country', 'region', 'town', 'site', undefined]),
    place?.kind === 'site' && place.within.length > 0,
    Math.log10(1 + population) / 7,
    ...oneHot(sort, SORTS),
    last > first,
  ];
}

export function nameFeatures(one: PlaceMention, other: PlaceMention): Feature[] {
  const [ours, theirs] = [one.key.split(' '), other.key.split(' ')];
  return [
    one.key === other.key,
    ours.every((word) => theirs.includes(word)),
    theirs.every((word) => ours.includes(word)),
    ours.at(-1) === theirs.at(-1),
    ours[0] === theirs[0],
    ours.some((word) => word.length > 3 && theirs.includes(word)),
    one.key.slice(0, 4) === other.key.slice(0, 4),
    one.key === theirs.map((word) => word[0]).join('') || other.key === ours.map((word) => word[0]).join(''),
    one.sort !== undefined && one.sort === other.sort,
  ];
}

export function textFeatures(journey: Journey, one: PlaceMention, other: PlaceMention): Feature[] {
  const between = journey.between(one, other);
  const isFirst = one.first < other.first;
  const patterns = [...LINKS, ...SEPARATIONS].map((pattern) => pattern.test(between));
  return [
    isFirst,
    ...patterns.map((matches) => matches && isFirst),
    ...patterns.map((matches) => matches && !isFirst),
    ...under(Math.abs(one.sentence - other.sentence), [1, 2, 4]),
    ...under(Math.abs(one.paragraph - other.paragraph), [1, 2]),
    scaled(Math.abs(one.first - other.first) / 10),
    scaled(Math.abs(one.index - other.index) - 1),
  ];
}

export function mapFeatures(one: PlaceSpan | undefined, other: PlaceSpan | undefined): Feature[] {
  const regionOf = (place: PlaceSpan | undefined): string | undefined => place && [place, ...place.within].at(-2)?.id;
  const bothKnown = Boolean(one?.country && other?.country);
  return [
    isListed(one) && one.id === other?.id,
    isInside(one, other),
    isInside(other, one),
    bothKnown,
    bothKnown && one!.country === other!.country,
    bothKnown && regionOf(one) !== undefined && regionOf(one) === regionOf(other),
    ...distanceFeatures(one, other),
  ];
}
