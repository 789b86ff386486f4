import type { Coordinates } from '../../domain/distance';
import { LifepathsError } from '../../domain/errors';
import { ACTIVITY_TYPES, ROLES, STANCES, type ActivityType, type Role, type Stance } from '../../domain/taxonomy';
import { labelReader, readConfidence, readDegrees, type Values } from './cells';
import { firstPerson, readTitle, secondPerson, type RowPerson } from './rowPerson';
import { rowTime, type DateOrder } from './timeCell';

export interface RowPlace extends Pick<Values, 'country' | 'placeId' | 'container' | 'containerId'> {
  /** From the smallest, without the country. */
  names: string[];
  link?: string;
  point?: Coordinates;
}

/** An event, or with `other` an interaction. */
export interface FactRow extends Pick<Values, 'sentence' | 'url'> {
  person: RowPerson;
  other?: RowPerson;
  time?: { text: string; value: string | null; inferred?: boolean };
  place: RowPlace;
  activity?: ActivityType;
  role?: Role;
  stance?: Stance;
  confidence?: number;
}

// The synonyms are those of the published tables, and the words that people type.
const readActivity = labelReader('activity', ACTIVITY_TYPES, {
  birth: 'born',
  death: 'die died',
  marriage: 'marry married wedding',
  divorce: 'divorced',
  education: 'study studied',
  settlement: 'settle settled residence lived',
  injury_illness: 'injuryAndIllness injury illness injure',
  purchase_sale: 'purchaseAndSell purchaseAndSale purchase sale',
  career: 'work worked',
  start_org: 'startOrganization startOrganisation',
  meet: 'meeting met',
  movement: 'move moved travel',
});
const readStance = labelReader('stance', STANCES, { cooperative: 'cooperation', adversarial: 'conflict' });

function rowPlace(values: Values): RowPlace {
  const { place, town, region, country, latitude, longitude, placeId, container, containerId } = values;
  if (Boolean(latitude) !== Boolean(longitude))
    throw new LifepathsError('BAD_INPUT', 'has only one of latitude and longitude');
  const given = latitude && {
    latitude: readDegrees('latitude', latitude),
    longitude: readDegrees('longitude', longitude!),
  };
  // Geocoders write 0, 0 for a place that they did not find.
  const point = given && (given.latitude || given.longitude) ? given : undefined;
  const names = [place, town, region].flatMap((name) => name ?? []);
  if (!names.length && !country && !point) throw new LifepathsError('BAD_INPUT', 'names no place');
  const link = values.placeWikipedia && readTitle(values.placeWikipedia);
  return { names, country, link, point, placeId, container, containerId };
}

/** Without a second person, a row of a table of interactions is an event only if it names an activity. */
export function factRow(values: Values, isOfPairs: boolean, order?: DateOrder): FactRow {
  const { activity, role, stance, confidence, sentence, url, timeInferred = '' } = values;
  const [person, other, time] = [firstPerson(values), secondPerson(values), rowTime(values, order)];
  if (isOfPairs && !other && !activity) throw new LifepathsError('BAD_INPUT', 'names no second person');
  return {
    person,
    other,
    time: time && /^true$/i.test(timeInferred) ? { ...time, inferred: true } : time,
    place: rowPlace(values),
    activity: activity && !other ? readActivity(activity) : undefined,
    role: ROLES.find((known) => known === role?.toLowerCase()),
    stance: stance && other ? readStance(stance) : undefined,
    confidence: confidence ? readConfidence(confidence) : undefined,
    sentence,
    url,
  };
}
