/** Other and former names of countries, for states whose land lies in one country today. */
export const COUNTRY_ALIASES: Record<string, string[]> = {
  BD: ['East Pakistan'],
  BF: ['Upper Volta'],
  BJ: ['Dahomey'],
  BZ: ['British Honduras'],
  CD: ['Zaire', 'Belgian Congo', 'Democratic Republic of the Congo', 'DR Congo'],
  CG: ['Republic of the Congo'],
  CI: ['Ivory Coast'],
  CN: ["People's Republic of China", 'PRC'],
  CZ: ['Czech Republic', 'Bohemia', 'Moravia'],
  DE: [
    'West Germany',
    'East Germany',
    'Nazi Germany',
    'German Democratic Republic',
    'Federal Republic of Germany',
    'GDR',
  ],
  ET: ['Abyssinia'],
  GB: ['Britain', 'Great Britain', 'UK', 'U.K.'],
  GE: ['Republic of Georgia', 'Georgian SSR'],
  GH: ['Gold Coast Colony'],
  GY: ['British Guiana'],
  HK: ['Hong Kong'],
  ID: ['Dutch East Indies'],
  IE: ['Republic of Ireland', 'Irish Free State', 'Eire'],
  IR: ['Persia'],
  LK: ['Ceylon'],
  MK: ['Republic of Macedonia'],
  MM: ['Burma', 'Myanmar'],
  MO: ['Macau', 'Macao'],
  MW: ['Nyasaland'],
  MY: ['Malaya'],
  NL: ['Holland', 'Dutch Republic'],
  PS: ['Palestine'],
  RU: ['Russian Federation', 'Russian SFSR'],
  SZ: ['Swaziland'],
  TH: ['Siam'],
  TR: ['Turkey'],
  TW: ['Formosa'],
  TZ: ['Tanganyika'],
  UA: ['Ukrainian SSR'],
  US: ['United States of America', 'America', 'USA', 'US', 'U.S.', 'U.S.A.'],
  VA: ['Vatican', 'Holy See'],
  VN: ['South Vietnam', 'North Vietnam'],
  ZA: ['Cape Colony'],
  ZM: ['Northern Rhodesia'],
  ZW: ['Rhodesia', 'Southern Rhodesia'],
};

/** Other names of first-level regions, by GeoNames code. */
export const REGION_ALIASES: Record<string, string[]> = {
  'US.DC': ['D.C.', 'DC'],
  'US.NY': ['New York State'],
  'US.WA': ['Washington State'],
  'CA.05': ['Newfoundland'],
  'CA.08': ['Upper Canada'],
  'CA.10': ['Lower Canada'],
  'AU.07': ['State of Victoria'],
  'AU.06': ["Van Diemen's Land"],
};

/** Other names of towns, by GeoNames id. */
export const TOWN_ALIASES: Record<string, string[]> = {
  2950159: ['East Berlin', 'West Berlin'],
  4140963: ['Washington, D.C.', 'Washington DC'],
  5128581: ['New York'],
};

/** Areas that lie in several countries today. Some share a name with a small town, which is never meant. */
export const WIDE_AREAS = (
  'Europe, Africa, Asia, Oceania, Antarctica, Arctic, Americas, North America, South America, Central America, Latin America, ' +
  'Middle East, Far East, Near East, Orient, Levant, Caribbean, West Indies, East Indies, Scandinavia, Balkans, Alps, Pyrenees, ' +
  'Mediterranean, Atlantic, Pacific, Baltic, Sahara, Himalayas, Andes, Amazon, Nile, Rhine, Danube, Caucasus, Patagonia, ' +
  'Soviet Union, USSR, Yugoslavia, Czechoslovakia, Prussia, East Prussia, Austria-Hungary, Ottoman Empire, Russian Empire, ' +
  'Holy Roman Empire, Korea, Congo, Bengal, Silesia, Galicia, Flanders, Gaul, Mesopotamia, Arabia, Borneo, Indochina, Macedonia, ' +
  'Riviera, Livonia, Turkestan, Lapland, New France, New Spain, North, South, East, West'
).split(', ');
