const SUMMER =
  '1896 Athens GR,1900 Paris FR,1904 St. Louis US,1906 Athens GR,1908 London GB,1912 Stockholm SE,1920 Antwerp BE,' +
  '1924 Paris FR,1928 Amsterdam NL,1932 Los Angeles US,1936 Berlin DE,1948 London GB,1952 Helsinki FI,' +
  '1956 Melbourne AU,1960 Rome IT,1964 Tokyo JP,1968 Mexico City MX,1972 Munich DE,1976 Montreal CA,1980 Moscow RU,' +
  '1984 Los Angeles US,1988 Seoul KR,1992 Barcelona ES,1996 Atlanta US,2000 Sydney AU,2004 Athens GR,2008 Beijing CN,' +
  '2012 London GB,2016 Rio de Janeiro BR,2020 Tokyo JP,2021 Tokyo JP,2024 Paris FR';
const WINTER =
  '1924 Chamonix FR,1928 St. Moritz CH,1932 Lake Placid US,1936 Garmisch-Partenkirchen DE,1948 St. Moritz CH,' +
  "1952 Oslo NO,1956 Cortina d'Ampezzo IT,1960 Tahoe City US,1964 Innsbruck AT,1968 Grenoble FR,1972 Sapporo JP," +
  '1976 Innsbruck AT,1980 Lake Placid US,1984 Sarajevo BA,1988 Calgary CA,1992 Albertville FR,1994 Lillehammer NO,' +
  '1998 Nagano JP,2002 Salt Lake City US,2006 Turin IT,2010 Vancouver CA,2014 Sochi RU,2018 Pyeongchang KR,2022 Beijing CN';
const COMMONWEALTH =
  '1930 Hamilton CA,1934 London GB,1938 Sydney AU,1950 Auckland NZ,1954 Vancouver CA,1958 Cardiff GB,1962 Perth AU,' +
  '1966 Kingston JM,1970 Edinburgh GB,1974 Christchurch NZ,1978 Edmonton CA,1982 Brisbane AU,1986 Edinburgh GB,' +
  '1990 Auckland NZ,1994 Victoria CA,1998 Kuala Lumpur MY,2002 Manchester GB,2006 Melbourne AU,2010 Delhi IN,' +
  '2014 Glasgow GB,2018 Gold Coast AU,2022 Birmingham GB';
const ASIAN =
  '1951 New Delhi IN,1954 Manila PH,1958 Tokyo JP,1962 Jakarta ID,1966 Bangkok TH,1970 Bangkok TH,1974 Tehran IR,' +
  '1978 Bangkok TH,1982 New Delhi IN,1986 Seoul KR,1990 Beijing CN,1994 Hiroshima JP,1998 Bangkok TH,2002 Busan KR,' +
  '2006 Doha QA,2010 Guangzhou CN,2014 Incheon KR,2018 Jakarta ID,2022 Hangzhou CN,2023 Hangzhou CN';
const PAN_AMERICAN =
  '1951 Buenos Aires AR,1955 Mexico City MX,1959 Chicago US,1963 São Paulo BR,1967 Winnipeg CA,1971 Cali CO,' +
  '1975 Mexico City MX,1979 San Juan PR,1983 Caracas VE,1987 Indianapolis US,1991 Havana CU,1995 Mar del Plata AR,' +
  '1999 Winnipeg CA,2003 Santo Domingo DO,2007 Rio de Janeiro BR,2011 Guadalajara MX,2015 Toronto CA,2019 Lima PE,2023 Santiago CL';

/** Until 1992 both Olympics fell in one year, and only the text's sport tells which a bare "Olympics" means. */
const WINTER_SPORT = /\b(?:winter olymp|ski(?:er|ing| jump)|skat(?:er|ing)|ice hockey|bobsle|luge|biathl)/i;
const LAST_SHARED_YEAR = 1992;
const GAMES =
  /^(?:the )?(?:(\d{4}) )?(?:(summer |winter )?(olymp|paralymp)ic(?:s| games)|(commonwealth|british empire|asian|pan.american) games)(?: (?:of )?(\d{4}))?$/i;
const OTHER_GAMES: Record<string, string> = { c: COMMONWEALTH, b: COMMONWEALTH, a: ASIAN, p: PAN_AMERICAN };

/** The host of the games that a name such as "1924 Summer Olympics" means. The tables are model-written. */
export function hostOf(
  name: string,
  factYear: number | undefined,
  text: string,
): { town: string; country: string; year: number } | undefined {
  const [found, before, season = '', kind, other, after] = GAMES.exec(name) ?? [];
  const year = Number(before ?? after ?? factYear);
  // Earlier Paralympics had hosts of their own.
  if (!found || (/^p/i.test(kind ?? '') && year < LAST_SHARED_YEAR)) return undefined;
  const isWinter = season ? /^w/i.test(season) : year > LAST_SHARED_YEAR ? year % 4 === 2 : WINTER_SPORT.test(text);
  const hosts = other ? OTHER_GAMES[other[0]!.toLowerCase()]! : isWinter ? WINTER : SUMMER;
  const host = hosts.split(',').find((line) => line.startsWith(`${year} `));
  return host ? { town: host.slice(5, -3), country: host.slice(-2), year } : undefined;
}
