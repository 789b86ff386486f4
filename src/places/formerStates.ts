import { placeKey } from './gazetteer';

const SOVIET = 'RU UA BY MD EE LV LT GE AM AZ KZ KG TJ TM UZ';
const HABSBURG = 'AT HU CZ SK SI HR BA PL UA RO RS IT';
const YUGOSLAV = 'RS HR SI BA ME MK XK';
const GERMAN = 'DE PL RU LT FR DK CZ';

/** Model-written: the countries of today that hold land of a former state, or that a state once reached into. */
const LANDS: Record<string, string> = {
  'Soviet Union; USSR; U.S.S.R.': SOVIET,
  'Russian Empire; Imperial Russia; Russia': `${SOVIET} PL FI`,
  'Austria-Hungary; Austro-Hungarian Empire; Austrian Empire; Habsburg Monarchy; Austria': HABSBURG,
  'Kingdom of Hungary; Hungary': 'HU SK RO RS HR UA AT',
  'Yugoslavia; SFR Yugoslavia; FR Yugoslavia; Kingdom of Yugoslavia; Serbia and Montenegro': YUGOSLAV,
  'Prussia; Kingdom of Prussia; German Empire; Weimar Republic; Nazi Germany; Germany': GERMAN,
  'East Prussia': 'PL RU LT',
  'Holy Roman Empire': 'DE AT CZ CH NL BE LU IT FR PL SI',
  Czechoslovakia: 'CZ SK UA',
  'Polish-Lithuanian Commonwealth; Second Polish Republic; Poland': 'PL LT BY UA LV',
  'Ottoman Empire': 'TR GR BG MK AL RS BA XK RO SY LB IL PS JO IQ EG LY SA CY',
  'British India; British Raj; India': 'IN PK BD MM',
  'Bengal; Bengal Presidency': 'IN BD',
  'Mandatory Palestine; Palestine': 'IL PS',
  Korea: 'KR KP',
  Congo: 'CD CG',
  'Indochina; French Indochina': 'VN LA KH',
  Ireland: 'IE GB',
  Silesia: 'PL CZ DE',
  Galicia: 'PL UA ES',
  Flanders: 'BE FR NL',
  Macedonia: 'MK GR BG',
  Livonia: 'EE LV',
  Bessarabia: 'MD UA',
  Bukovina: 'UA RO',
  Scandinavia: 'SE NO DK',
};

const BY_NAME = new Map(
  Object.entries(LANDS).flatMap(([names, codes]) =>
    names.split('; ').map((name) => [placeKey(name), codes.split(' ')]),
  ),
);

export function landsOf(state: string): string[] | undefined {
  return BY_NAME.get(placeKey(state));
}
