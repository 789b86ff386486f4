import { byId } from '../../domain/collections';
import { LifepathsError } from '../../domain/errors';
import type { Graph } from '../../graph/graph';
import { currentGazetteer, placeKey } from '../../places/gazetteer';
import { liesIn } from '../geography';
import type { PlaceRow } from '../rows';
import { rowsOf } from './rowsOf';

export type Places = Map<string, PlaceRow>;

export async function readPlaces(graph: Graph): Promise<Places> {
  const rows = await rowsOf<PlaceRow & { parentId: string }>(graph, 'places');
  const places = byId(rows);
  for (const row of rows) row.parent = places.get(row.parentId);
  return places;
}

function named(places: Places, text: string): PlaceRow[] {
  const exact = places.get(text) ?? places.get(`country:${text.toUpperCase()}`);
  if (exact) return [exact];
  const key = placeKey(text);
  const spelt = [...places.values()].filter(({ name }) => placeKey(name) === key);
  const known = spelt.filter(({ kind }) => kind !== 'site');
  if (known.length) return known;
  const aliased = currentGazetteer()
    .lookUp(text)
    .flatMap(({ entry }) => places.get(entry.id) ?? []);
  return aliased.length ? aliased : spelt;
}

/** The graph's places that a user may mean. Of a city and the region of its name around it, the region. */
export function placesCalled(places: Places, text: string): PlaceRow[] {
  const [name = '', ...containers] = text.split(',').map((part) => part.trim());
  const inside = (outer: PlaceRow[]) => (place: PlaceRow) => outer.some((container) => liesIn(place.parent, container));
  const whole = named(places, text.trim());
  const found =
    whole.length || !containers.length
      ? whole
      : containers.reduce((left, container) => left.filter(inside(named(places, container))), named(places, name));
  return found.filter((place) => !inside(found)(place));
}

function describe(place: PlaceRow): string {
  return place.parent ? `${place.name}, ${describe(place.parent)}` : place.name;
}

/** The one place that a parameter names. */
export function findPlace(places: Places, parameter: string, text: string, kind?: 'country'): PlaceRow {
  const found = placesCalled(places, text).filter((place) => !kind || place.kind === kind);
  if (found.length === 1) return found[0]!;
  if (!found.length)
    throw new LifepathsError('NOT_FOUND', `"${parameter}": the graph has no ${kind ?? 'place'} called "${text}".`);
  const choices = found.slice(0, 10).map((place) => `${place.id} (${describe(place)})`);
  throw new LifepathsError(
    'BAD_INPUT',
    `"${parameter}": ${found.length} places are called "${text}". Add a comma and its country or region, or give an id: ${choices.sort().join('; ')}.`,
  );
}
