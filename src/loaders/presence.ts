import { LifepathsError } from '../domain/errors';
import { ALWAYS } from '../domain/presenceKeys';
import { toPoint } from '../graph/values';
import type { Connection } from '../schema/connections';
import type { Circle, Presence, PresenceArguments } from '../schema/Presence';
import { columnsOf } from './factColumns';
import { checkRange, periodOf } from './factFilter';
import { notFound, type Loaders } from './loaders';
import { pageParameters, toConnection } from './paging';
import { count, find, toPresence, type Search } from './probes';
import type { Selection } from './selection';

interface Areas {
  areaIds: string[];
  countries: string[];
}

type Scope = Pick<Search, 'seek' | 'only'> & { scopes: string[] };

/** Past this, it is cheaper to walk their countries' facts than to seek in each area. */
const MAX_AREAS_SOUGHT = 40;
const MAX_RADIUS_KM = 2000;

function scopeOfAreas({ areaIds, countries }: Areas): Scope {
  return areaIds.length > MAX_AREAS_SOUGHT && countries.length
    ? { seek: 'country', scopes: countries, only: { areaIds } }
    : { seek: 'area', scopes: areaIds };
}

async function scopeOfPlace(loaders: Loaders, id: string): Promise<Scope> {
  const place = (await loaders.load<Areas & { kind: string }>(id, 'read/areasOfPlaces')) ?? notFound('place', id);
  if (place.kind === 'site') return { seek: 'site', scopes: [id] };
  return place.kind === 'country' ? { seek: 'country', scopes: place.countries } : scopeOfAreas(place);
}

async function scopeOfCircle(loaders: Loaders, { latitude, longitude, km }: Circle): Promise<Scope> {
  checkRange('latitude', latitude, -90, 90);
  checkRange('longitude', longitude, -180, 180);
  const circle = { centre: toPoint({ latitude, longitude }), metres: 1000 * checkRange('km', km, 0, MAX_RADIUS_KM) };
  const [areas] = await loaders.read<Areas & { allInCountries: boolean }>('read/areasInCircle', circle);
  const scope = scopeOfAreas(areas!.allInCountries ? areas! : { ...areas!, countries: [] });
  return { ...scope, only: circle };
}

export async function presenceAt(
  loaders: Loaders,
  { placeId, near, ...filter }: PresenceArguments,
  selection: Selection,
): Promise<Connection<Presence>> {
  if (Boolean(placeId) === Boolean(near))
    throw new LifepathsError('BAD_INPUT', 'Give either "placeId" or "near", to say where.');
  const { limit, afterKey, afterId } = pageParameters(filter, 'presence');
  const period = periodOf(filter) ?? ALWAYS;
  const { scopes, ...scope } = await (near ? scopeOfCircle(loaders, near) : scopeOfPlace(loaders, placeId!));
  const search = { ...filter, ...scope, probes: [{ ...period, scopes }] };
  const after = afterId ? { key: Number(afterKey), presenceId: afterId } : undefined;
  const rows = await find(loaders, search, limit, columnsOf(selection), after);
  const items = rows.map((row) => ({ key: row.key, node: toPresence(row, row.person, period) }));
  return toConnection({ items, total: () => count(loaders, search) }, filter.first, 'presence');
}
