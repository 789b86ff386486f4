/** How a place name was resolved, from the surest way to the least sure. docs/places.md explains each. */
export const RESOLUTIONS = ['link', 'container', 'context', 'name', 'knownSite', 'nameOfSite', 'nominatim'] as const;
export type Resolution = (typeof RESOLUTIONS)[number];
