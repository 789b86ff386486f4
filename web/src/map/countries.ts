import { CRS, latLngBounds, PolyUtil } from 'leaflet';
import { feature } from 'topojson-client';
import outlineUrl from 'world-atlas/countries-50m.json?url';
import { maxBy } from '../../../src/domain/collections';
import type { Position } from './Viewport';

export interface Country {
  name: string;
  polygons: Position[][][];
  /** The middle of its largest part, and how many degrees of longitude that part spans. */
  centre: Position;
  degrees: number;
}

/** A ring that crosses the 180th meridian carries on past it, so that it does not streak across the map. */
function unwrapped(ring: number[][]): Position[] {
  const longitudes = ring.map(([longitude]) => longitude!);
  const crosses = longitudes.some(
    (longitude, index) => Math.abs(longitude - (longitudes[index - 1] ?? longitude)) > 180,
  );
  return ring.map(([longitude, latitude]) => [latitude!, crosses && longitude! < 0 ? longitude! + 360 : longitude!]);
}

export async function loadCountries(): Promise<Country[]> {
  const world = (await (await fetch(outlineUrl)).json()) as Parameters<typeof feature>[0];
  const { features } = feature(world, world.objects.countries!) as GeoJSON.FeatureCollection<
    GeoJSON.Polygon | GeoJSON.MultiPolygon,
    { name: string }
  >;
  return features
    .filter(({ properties }) => properties.name !== 'Antarctica')
    .map(({ geometry, properties: { name } }) => {
      const parts = geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates;
      const polygons = parts.map((rings) => rings.map(unwrapped));
      const mainland = maxBy(polygons, ([coast]) => coast!.length)![0]!;
      const { lat, lng } = PolyUtil.polygonCenter(mainland, CRS.EPSG3857);
      const bounds = latLngBounds(mainland);
      return { name, polygons, centre: [lat, lng], degrees: bounds.getEast() - bounds.getWest() };
    });
}
