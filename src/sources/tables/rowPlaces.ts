import { maxBy } from '../../domain/collections';
import { kilometres, type Coordinates } from '../../domain/distance';
import type { Place, PlaceSpan, Span } from '../../domain/facts';
import { digest } from '../../domain/ids';
import { placeKey, toPlace, type Entry, type Gazetteer } from '../../places/gazetteer';
import { Geocoder, siteIn } from '../../places/geocoder';
import type { RowPlace } from './factRow';

type Located = Omit<PlaceSpan, 'text' | 'start' | 'end' | 'containers'>;

/** How far from a place's middle a row's coordinates may lie and still be in it. */
const REACH_KM = { town: 30, region: 700, country: 3000, site: 30 };

function lineageOf(entry: Entry | undefined): Place[] {
  return entry ? [entry, ...entry.within].map(toPlace) : [];
}

function located(entry: Entry): Located {
  return { ...toPlace(entry), within: entry.within.map(toPlace) };
}

function distance(point: Coordinates, place: Place): number {
  return place.latitude === null ? Infinity : kilometres(point, place as Coordinates);
}

function bearers(gazetteer: Gazetteer, name: string): Entry[] {
  return gazetteer.lookUp(name).map(({ entry }) => entry);
}

/** From an ISO code or a name, also one that has lost its spaces, as "IsleofMan". */
function countryOf(gazetteer: Gazetteer, text: string): Entry | undefined {
  const spaced = text.replace(/(?<=\p{Ll})(of|and)?(?=\p{Lu})/gu, ' $1 ');
  return (
    (/^[a-z]{2}$/i.test(text) ? gazetteer.land(text.toUpperCase()) : undefined) ??
    [text, spaced].flatMap((name) => bearers(gazetteer, name)).find(({ kind }) => kind === 'country')
  );
}

/** The very place that `export` wrote, if this gazetteer has it. */
function exported(gazetteer: Gazetteer, row: RowPlace): Located | undefined {
  const { names, placeId, container, containerId, link, point } = row;
  const find = (name = '', id?: string): Entry | undefined => bearers(gazetteer, name).find((entry) => entry.id === id);
  if (!placeId || !names[0]) return undefined;
  const entry = find(names[0], placeId);
  if (entry) return { ...located(entry), link };
  const [name, parent] = [names[0], find(container, containerId)];
  const within = lineageOf(parent);
  const site = [siteIn(parent, name), siteIn(parent, name, link)].find(({ id }) => id === placeId);
  if (site) return { ...site, link, within };
  const isOwnPoint = point && (placeId === siteIdAt(name, point) || placeId.startsWith('osm:'));
  return isOwnPoint ? siteAt(name, point, within) : undefined;
}

function siteIdAt(name: string, { latitude, longitude }: Coordinates): string {
  return `site:${digest(placeKey(name), latitude, longitude)}`;
}

function siteAt(name: string, point: Coordinates, within: Place[]): Located {
  const country = within[0]?.country ?? null;
  return { id: siteIdAt(name, point), name, kind: 'site', country, ...point, pointPrecision: 'town', within };
}

/** Coordinates choose among the places of a name, and outweigh the name where none lies there. */
function placeAt(gazetteer: Gazetteer, name: string, point: Coordinates, named: Located, country?: Entry): Located {
  const fits = (place: Place): boolean => distance(point, place) < REACH_KM[place.kind];
  if (named.kind !== 'site' && fits(named)) return named;
  const towns = gazetteer
    .lookUp(name)
    .filter(({ entry, match }) => match !== 'seat' && entry.kind === 'town' && fits(entry));
  const nearest = maxBy(towns, ({ entry }) => -distance(point, entry))?.entry;
  if (nearest) return located(nearest);
  const [parent] = named.within;
  return siteAt(name, point, named.kind === 'site' && parent && fits(parent) ? named.within : lineageOf(country));
}

/** What a row calls its place. */
export function placeText({ names, point, country }: RowPlace): string {
  return names[0] ?? (point ? `${point.latitude.toFixed(4)}, ${point.longitude.toFixed(4)}` : country!);
}

/** Locates the places of one person's rows, each in the light of the others. */
export function rowLocator(
  gazetteer: Gazetteer,
  rows: RowPlace[],
): (row: RowPlace, span: Span, year?: number) => PlaceSpan {
  let geocoder: Geocoder | undefined;

  function locate(row: RowPlace, span: Span, year: number | undefined): Located {
    const { names, point } = row;
    const country = row.country === undefined ? undefined : countryOf(gazetteer, row.country);
    if (!names.length && point) return siteAt(span.text, point, lineageOf(country));
    if (!names.length && country) return located(country);
    geocoder ??= new Geocoder(
      gazetteer,
      rows.flatMap((other) => other.names),
    );
    const outer = [...names.slice(1), ...(names.length && row.country ? [country?.name ?? row.country] : [])];
    const named = geocoder.locate(
      { ...span, link: row.link },
      outer.map((text) => ({ ...span, text })),
      year,
    );
    return point ? placeAt(gazetteer, span.text, point, named, country) : named;
  }

  return (row, span, year) => ({ ...(exported(gazetteer, row) ?? locate(row, span, year)), ...span, containers: [] });
}
