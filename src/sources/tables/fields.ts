import { foldedWords } from '../../domain/names';

/** What a column can mean, with the headers that are recognised besides the field's own name, the best first. */
const OTHER_HEADERS = {
  person: 'person1 personName fullName name name1 personA subject who',
  firstName: 'givenName forename',
  lastName: 'surname familyName',
  personId: 'person1Id',
  wikipedia: 'wikipedia1 wikipediaTitle wikipediaId wikipediaUrl',
  wikidata: 'wikidata1 wikidataId qid',
  person2: 'name2 personB otherPerson with',
  person2Id: '',
  wikipedia2: 'wikipediaTitle2',
  wikidata2: 'wikidataId2',
  time: 'date when edtf',
  year: '',
  month: '',
  day: '',
  start: 'startDate startYear from',
  end: 'endDate endYear to until',
  timeInferred: '',
  place: 'location placeName where site venue',
  town: 'city',
  region: 'state province county',
  country: 'countryCode',
  latitude: 'lat',
  longitude: 'lon lng long',
  placeWikipedia: '',
  placeId: '',
  container: '',
  containerId: '',
  activity: 'activityType eventType event type',
  role: '',
  stance: 'interactionType',
  confidence: '',
  sentence: 'evidence',
  url: 'sourceUrl',
  page: 'sourceBiographyPage',
  record: '',
};

export type Field = keyof typeof OTHER_HEADERS;
export const FIELDS = Object.keys(OTHER_HEADERS) as Field[];

/** The user's choice of a header for each field. An empty one leaves the field out. */
export type Mapping = Partial<Record<Field, string>>;

/** The form under which two headers, or two labels, compare equal. */
export function squeezed(text: string): string {
  return foldedWords(text).join('');
}

export function headersOf(field: Field): string[] {
  return [field, ...OTHER_HEADERS[field].split(' ')].filter(Boolean).map(squeezed);
}
