import { maxBy } from '../../domain/collections';
import { kilometres, type Coordinates } from '../../domain/distance';
import type { Extraction, Place } from '../../domain/facts';
import { isWideArea } from '../candidates';
import { isNear, NEARBY_KM } from '../containment';
import { landsOf } from '../formerStates';
import { currentGazetteer, placeKey, toPlace } from '../gazetteer';
import { isCommonName, isProperName } from '../townsInName';
import { NominatimSearch, type Result } from './search';

type Located = Place & { within: Place[] };

/** Nominatim's ranks: anything from a city down to a hamlet is a settlement, and anything larger is left alone. */
const [CITY_RANK, HAMLET_RANK] = [13, 20];
/** A distant namesake whose importance comes this near leaves the name unresolved. */
const LEAST_LEAD = 0.15;

const searches = new Map<string, NominatimSearch>();

function pointOf({ lat, lon }: Result): Coordinates {
  return { latitude: lat, longitude: lon };
}

/** The one result that bears the name. The server also matches parts of names and addresses. */
function clearResult(name: string, results: Result[]): Result | undefined {
  const bearers = results.filter(({ namedetails }) =>
    Object.values(namedetails ?? {}).some((names) => names.split(';').map(placeKey).includes(placeKey(name))),
  );
  const best = maxBy(bearers, ({ importance }) => importance ?? 0);
  if (!best?.osm_id || best.place_rank < CITY_RANK || best.category === 'waterway') return undefined;
  const isRival = (other: Result): boolean =>
    (other.importance ?? 0) > (best.importance ?? 0) - LEAST_LEAD &&
    kilometres(pointOf(other), pointOf(best)) > NEARBY_KM;
  return bearers.some(isRival) ? undefined : best;
}

function placeOf(result: Result, place: Located): Located | undefined {
  const gazetteer = currentGazetteer();
  const { country_code: code, city, town, village } = result.address ?? {};
  const country = gazetteer.land(code?.toUpperCase());
  if (!country) return undefined;
  const isSettlement = /^(?:place|boundary)$/.test(result.category) && result.place_rank <= HAMLET_RANK;
  const kind = isSettlement ? 'town' : 'site';
  const id = `osm:${result.osm_type}/${result.osm_id}`;
  const found: Place = {
    id,
    name: place.name,
    kind,
    country: country.country,
    ...pointOf(result),
    pointPrecision: kind,
  };
  // Containers come from the answer alone, so that one id has the same ones in every document.
  const seat = gazetteer.lookUp(city ?? town ?? village ?? '').find(({ entry, match }) => {
    return match !== 'seat' && entry.kind === 'town' && entry.country === country.country && isNear(entry, found);
  })?.entry;
  const state = gazetteer
    .lookUp(result.address?.state ?? '')
    .find(({ entry }) => entry.kind === 'region' && entry.country === country.country)?.entry;
  const parent = (isSettlement ? seat?.within[0] : seat) ?? state ?? country;
  return { ...found, resolvedBy: 'nominatim', within: [parent, ...parent.within].map(toPlace) };
}

async function refined<Told extends Located>(place: Told, search: NominatimSearch): Promise<Told> {
  const { name, kind, pointPrecision, within, country } = place;
  if (kind !== 'site' || pointPrecision === 'town' || pointPrecision === 'site') return place;
  if (!isProperName(name) || isCommonName(name) || isWideArea(name) || landsOf(name)) return place;
  const region = within.find((outer) => outer.id.startsWith('region:'));
  const result = clearResult(name, await search.find(region ? `${name}, ${region.name}` : name, country));
  return { ...place, ...(result && placeOf(result, place)) };
}

/** Asks a Nominatim server for the places of a document that the gazetteer could not pin to a town. */
export async function withNominatim(extraction: Extraction, server: string): Promise<Extraction> {
  const search = searches.get(server) ?? searches.set(server, new NominatimSearch(server)).get(server)!;
  const { events, interactions, trip } = extraction;
  const located = async <Told extends { place: Located }>(facts: Told[]): Promise<Told[]> =>
    Promise.all(facts.map(async (fact) => ({ ...fact, place: await refined(fact.place, search) })));
  return {
    ...extraction,
    events: await located(events),
    interactions: await located(interactions),
    ...(trip && { trip: { ...trip, places: await Promise.all(trip.places.map((place) => refined(place, search))) } }),
  };
}
