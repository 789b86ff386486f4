/** A row of GeoNames' main table: https://download.geonames.org/export/dump/readme.txt */
export interface GeoNamesRow {
  geonameId: string;
  name: string;
  asciiName: string;
  /** Those in Latin letters, without airport codes and lower-case transliterations. */
  otherNames: string[];
  latitude: number;
  longitude: number;
  featureClass: string;
  featureCode: string;
  countryCode: string;
  admin1Code: string;
  admin2Code: string;
  population: number;
}

export const COLUMN_COUNT = 19;
// Districts of a city, and places that no longer exist, are rarely what a bare name means.
const MINOR_FEATURES = /^PPL[XQHW]$/;

export function parseRow(fields: string[]): GeoNamesRow {
  const field = (index: number): string => fields[index] ?? '';
  return {
    geonameId: field(0),
    name: field(1),
    asciiName: field(2),
    otherNames: field(3)
      .split(',')
      .filter((other) => /^\p{Lu}.*\p{Ll}/u.test(other) && /^[\p{Script=Latin}\P{L}]{3,}$/u.test(other)),
    latitude: Number(field(4)),
    longitude: Number(field(5)),
    featureClass: field(6),
    featureCode: field(7),
    countryCode: field(8),
    admin1Code: field(10),
    admin2Code: field(11),
    population: Number(field(14)),
  };
}

/** The population as a measure of how often a place is named. */
export function weightedPopulation({ population, featureCode }: GeoNamesRow): number {
  return Math.round(population * (featureCode === 'PPLC' ? 3 : MINOR_FEATURES.test(featureCode) ? 0.25 : 1));
}
