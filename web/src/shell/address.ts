/** What a view shows is kept in its address. Ids go in the query string, since they can hold slashes. */
import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';

export type Settings = Record<string, string | number | string[] | null | undefined>;

export function href(path: string, settings: Settings, kept = ''): string {
  const query = new URLSearchParams(kept);
  for (const [name, value] of Object.entries(settings)) {
    query.delete(name);
    for (const item of [value ?? []].flat()) if (item !== '') query.append(name, String(item));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

export const lifeHref = (id: string): string => href('/life', { id });
export const placeHref = (id: string): string => href('/place', { id });
export const tripHref = (id: string): string => href('/trip', { id });

export function useSettings(): URLSearchParams {
  const search = useSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}

/** Changes the view in a way that the Back button undoes. */
export function change(settings: Settings): void {
  navigate(href(location.pathname, settings, location.search));
}

/** For picks and slider moves, which would flood the history. */
export function adjust(settings: Settings): void {
  navigate(href(location.pathname, settings, location.search), { replace: true });
}
