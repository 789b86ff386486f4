import { addedDumps } from './geonames/dumpIndex';

/** What geocoding rests on besides the built-in gazetteer. When it changes, `ingest` reads documents again. */
export function placeSources(nominatim: string | undefined): string[] {
  return [...addedDumps().map(({ digest }) => digest), ...(nominatim === undefined ? [] : [nominatim])];
}
