import { queryOptions, useQuery } from '@tanstack/react-query';
import * as L from 'leaflet';
import { useEffect, type ReactNode } from 'react';
import { cache } from '../api/cache';
import { useService } from '../api/hooks';
import { loadCountries } from './countries';
import { Labels, type Label } from './Labels';
import type { View } from './Viewport';

const PIXELS_A_LETTER = 9;
const COUNTRIES = queryOptions({ queryKey: ['countries'], queryFn: loadCountries, staleTime: 'static' });

// The outline loads while the view still waits for its facts.
void cache.prefetchQuery(COUNTRIES);

/** Puts the bundled outline, or the user's tiles, under the marks. Countries are named where `labels` leave room. */
export function Basemap({ view, labels }: { view: View; labels: Label[] }): ReactNode {
  const { map } = view;
  const tiles = useService()?.tiles;
  const { data: countries, isPending } = useQuery(COUNTRIES);

  useEffect(() => {
    const outline = L.polygon(countries?.flatMap(({ polygons }) => polygons) ?? [], {
      className: 'land',
      interactive: false,
      smoothFactor: 0.7,
      renderer: L.svg({ pane: 'mapPane', padding: 0.5 }),
    });
    outline.addTo(map);
    return () => void outline.remove();
  }, [map, countries]);

  useEffect(() => {
    if (!tiles) return;
    const layer = L.tileLayer(tiles).addTo(map);
    return () => void layer.remove();
  }, [map, tiles]);

  const pixelsADegree = (256 * 2 ** map.getZoom()) / 360;
  const names = (tiles ? [] : (countries ?? []))
    .filter(({ name, degrees }) => degrees * pixelsADegree > PIXELS_A_LETTER * Math.max(name.length, 7))
    .map(({ name, centre }) => ({ ...view.project(centre), text: name, className: 'country' }));

  return (
    <g aria-busy={isPending}>
      <Labels view={view} labels={[...labels, ...names]} />
    </g>
  );
}
