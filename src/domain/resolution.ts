/** How a place name was resolved, from the surest way to the least sure. docs/places.md explains each. */
export const RESOLUTIONS = [
  'correction',
  'link',
  'container',
  'context',
  'name',
  'knownSite',
  'capital',
  'nameOfSite',
  'nominatim',
] as const;
export type Resolution = (typeof RESOLUTIONS)[number];
