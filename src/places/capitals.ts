import type { Entry, Gazetteer } from './gazetteer';

/** Bodies that sit in the capital of their country or state. */
const GOVERNMENT =
  /\b(?:parliament|senate|legislature|legislative (?:assembly|council)|(?:national|general|constituent|federal|state|provincial) assembly|house of (?:representatives|commons|assembly|delegates)|chamber of deputies|landtag|bundestag|supreme court|constitutional court|ministry|cabinet)\b|^(?:the )?(?:(?:U\.?S\.?|United States|National) )?congress$/i;
/** Bodies that do so when they bear the nation's name. */
const NATIONAL =
  /\b(?:national (?:theat|librar|museum|galler|archiv|opera|ballet|conservator|universit|academy|bank|school|institut)|academy of (?:sciences?|(?:fine )?arts|music)|royal \w+ (?:academy|opera|ballet|theatre)|central bank|government|department of)/i;

/** "Ohio House" is a legislature, and "French Opera House" is not. */
export function isChamberOf(name: string, land: Entry): boolean {
  return name.replace(/(?: State)? (?:House|Assembly)$/, '|') === `${land.name}|`;
}

export function isGovernment(name: string): boolean {
  return GOVERNMENT.test(name);
}

export function isNational(name: string): boolean {
  return NATIONAL.test(name);
}

/** Model-written: where a government sat when that was not in today's capital. */
const OTHER_SEATS: Record<string, [town: string, from: number, until: number][]> = {
  'country:AU': [['Melbourne', 1901, 1926]],
  'country:BO': [['La Paz', 1899, Infinity]],
  'country:BR': [['Rio de Janeiro', 1763, 1959]],
  'country:DE': [['Bonn', 1949, 1998]],
  'country:IL': [['Jerusalem', 1950, Infinity]],
  'country:IN': [['Kolkata', 1772, 1911]],
  'country:IT': [
    ['Turin', 1848, 1864],
    ['Florence', 1865, 1870],
  ],
  'country:JP': [['Kyoto', 794, 1868]],
  'country:KZ': [['Almaty', 1929, 1997]],
  'country:MM': [['Yangon', 1885, 2005]],
  'country:NG': [['Lagos', 1914, 1991]],
  'country:NL': [['The Hague', 1588, Infinity]],
  'country:NZ': [['Auckland', 1841, 1864]],
  'country:PK': [['Karachi', 1947, 1959]],
  'country:RU': [['Saint Petersburg', 1712, 1917]],
  'country:TR': [['Istanbul', 1453, 1919]],
  'country:US': [['Philadelphia', 1774, 1799]],
  'country:ZA': [['Cape Town', 1854, Infinity]],
};
const TODAY = 9999;

/** The seat of a country's or a region's government in a year. */
export function capitalOf(gazetteer: Gazetteer, land: Entry, year = TODAY): Entry | undefined {
  const [town] = OTHER_SEATS[land.id]?.find(([, from, until]) => from <= year && year <= until) ?? [];
  return town ? gazetteer.townIn(town, land.country!) : gazetteer.capitalOf(land);
}
