import 'reflect-metadata';
import { registerEnumType } from 'type-graphql';
import { unique } from '../domain/collections';
import { KINDS } from '../domain/document';
import { ACTIVITY_TYPES, CATEGORIES, ROLES, STANCES } from '../domain/taxonomy';
import { PRECISIONS } from '../domain/time';
import { STATUSES } from '../domain/trip';

export function enumOf(name: string, values: readonly string[], description: string): Record<string, string> {
  const members = Object.fromEntries(values.map((value) => [value.toUpperCase(), value]));
  registerEnumType(members, { name, description });
  return members;
}

export const ActivityTypeEnum = enumOf('ActivityType', ACTIVITY_TYPES, 'What a person was doing.');
export const CategoryEnum = enumOf('Category', CATEGORIES, 'A group of activity types.');
export const RoleEnum = enumOf('Role', ROLES, 'What the wording shows about a movement or a death.');
export const StanceEnum = enumOf('Stance', STANCES, 'How two people stood to each other.');
export const PrecisionEnum = enumOf('Precision', PRECISIONS, 'How exactly a time was given.');
export const PlaceKindEnum = enumOf(
  'PlaceKind',
  ['country', 'region', 'town', 'site'],
  'A site is any place that the gazetteer lacks.',
);
export const OrderEnum = enumOf('Order', ['certain', 'assumed'], 'Assumed where two times overlap.');
export const StatusEnum = enumOf('MentionStatus', STATUSES, 'What a traveller had to do with a place that they name.');
export const DocumentKindEnum = enumOf(
  'DocumentKind',
  unique([...KINDS, 'table', 'correction']),
  'What a document was read as.',
);
export const ListOrderEnum = enumOf('ListOrder', ['name', 'facts'], 'By name, or those with the most facts first.');
