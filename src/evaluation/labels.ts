import { z } from 'zod/mini';
import { ACTIVITY_TYPES, STANCES } from '../domain/taxonomy';
import { STATUSES } from '../domain/trip';
import { candidateFields, documentFields } from '../sources/fields';

const span = z.object({ text: z.string(), start: z.number(), end: z.number() });
const person = z.extend(span, { name: z.string() });
const fact = {
  time: z.nullable(z.extend(span, { value: z.nullish(z.string()) })),
  place: z.extend(span, {
    containers: z.optional(z.array(span)),
    country: z.nullish(z.string()),
    latitude: z.nullish(z.number()),
    longitude: z.nullish(z.number()),
  }),
};
const activity = z.enum(ACTIVITY_TYPES, `must be one of ${ACTIVITY_TYPES.join(', ')}`);

export const labelledBiography = z.extend(documentFields, {
  events: z.array(z.object({ ...fact, person, activity })),
  interactions: z.array(z.object({ ...fact, people: z.array(person).check(z.length(2)), stance: z.enum(STANCES) })),
});
export const labelledTravelogue = z.extend(documentFields, {
  mentions: z.array(
    z.extend(span, { entity: z.string(), status: z.enum(STATUSES, `must be one of ${STATUSES.join(', ')}`) }),
  ),
  visits: z.array(z.object({ entity: z.string(), parent: z.nullable(z.int()), unknownTime: z.optional(z.boolean()) })),
});
export const labelledActivity = z.extend(candidateFields, { activity });
export const labelledPresence = z.extend(candidateFields, { present: z.boolean('must be true or false') });
export const labelledInteraction = z.extend(candidateFields, { interacted: z.boolean('must be true or false') });

export type LabelledBiography = z.infer<typeof labelledBiography>;
export type LabelledTravelogue = Pick<
  z.infer<typeof labelledTravelogue>,
  'id' | 'title' | 'text' | 'mentions' | 'visits'
>;
export type LabelledEvent = LabelledBiography['events'][number];
export type LabelledFact = LabelledEvent | LabelledBiography['interactions'][number];

export function peopleOf(told: LabelledFact): LabelledEvent['person'][] {
  return 'person' in told ? [told.person] : told.people;
}
