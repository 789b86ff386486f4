import { foldedWords } from '../domain/names';

/** Model-written: each adjective, then its country or region. */
const TABLE =
  'afghan AF albanian AL algerian DZ american US angolan AO argentine AR argentinian AR armenian AM australian AU ' +
  'austrian AT azerbaijani AZ bahamian BS bangladeshi BD barbadian BB bavarian DE.02 belarusian BY belgian BE ' +
  'bolivian BO bosnian BA brazilian BR british GB bulgarian BG burmese MM cambodian KH cameroonian CM canadian CA ' +
  'catalan ES.56 chilean CL chinese CN colombian CO croatian HR cuban CU cypriot CY czech CZ danish DK dutch NL ' +
  'ecuadorian EC egyptian EG emirati AE english GB estonian EE ethiopian ET faroese FO fijian FJ filipino PH ' +
  'finnish FI french FR german DE ghanaian GH greek GR guatemalan GT guyanese GY haitian HT honduran HN hungarian HU ' +
  'icelandic IS indian IN indonesian ID iranian IR iraqi IQ irish IE israeli IL italian IT ivorian CI jamaican JM ' +
  'japanese JP jordanian JO kazakh KZ kenyan KE kuwaiti KW latvian LV lebanese LB liberian LR libyan LY ' +
  'lithuanian LT macedonian MK malawian MW malaysian MY malian ML maltese MT mexican MX moldovan MD mongolian MN ' +
  'montenegrin ME moroccan MA mozambican MZ namibian NA nepalese NP nepali NP new_zealand NZ nicaraguan NI ' +
  'nigerian NG north_korean KP norwegian NO pakistani PK panamanian PA paraguayan PY peruvian PE philippine PH ' +
  'polish PL portuguese PT puerto_rican PR romanian RO russian RU rwandan RW salvadoran SV saudi SA scottish GB.SCT ' +
  'senegalese SN serbian RS singaporean SG slovak SK slovene SI slovenian SI somali SO south_african ZA ' +
  'south_australian AU.05 south_korean KR spanish ES sri_lankan LK sudanese SD swedish SE swiss CH syrian SY ' +
  'taiwanese TW tanzanian TZ tasmanian AU.06 thai TH trinidadian TT tunisian TN turkish TR u_s US ugandan UG ' +
  'ukrainian UA united_states US uruguayan UY uzbek UZ venezuelan VE victorian AU.07 vietnamese VN welsh GB.WLS ' +
  'western_australian AU.08 yemeni YE zambian ZM zimbabwean ZW';

const CODES = new Map([...TABLE.matchAll(/(\S+) (\S+)/g)].map(([, word, code]) => [word!, code!]));

/** The code of the first country or region whose adjective a text holds, as "Royal Danish Academy" does. */
export function nationalityIn(text: string): string | undefined {
  const words = foldedWords(text);
  for (const [index, word] of words.entries()) {
    const code = CODES.get(`${word}_${words[index + 1]}`) ?? CODES.get(word);
    if (code) return code;
  }
  return undefined;
}

const LEAD_LENGTH = 500;

/** What the opening "… was a Danish painter" says. The words before the verb name languages and birthplaces. */
export function subjectNationality(text: string): string | undefined {
  return nationalityIn(/\b(?:is|was) (?:an?|the) (.{0,45})/s.exec(text.slice(0, LEAD_LENGTH))?.[1] ?? '');
}
