import { groupBy, maxBy } from '../../domain/collections';
import type { LifeEvent, TimeSpan } from '../../domain/facts';
import { ACTIVITY_TYPES, CATEGORY_OF, UNDATED_TYPES, type ActivityType } from '../../domain/taxonomy';
import { contradictsLife } from '../dates/lifeDates';
import type { Presence } from '../findings';
import { SUBJECT } from '../mentions/people';
import { argMax } from '../network';
import { confidenceOf, type Calibration } from '../settings';
import type { Story } from '../story';
import { mostSpecific, onePerSentence } from '../tellings';
import { roleOf } from './roles';
import { isUnrealised } from './unrealised';

export function activityOf({ activities }: Presence): ActivityType {
  return ACTIVITY_TYPES[argMax(activities)]!;
}

// "He was born in Leeds, where he studied" is a birth, though the model may hear only the studies.
const OWN_BIRTH = /^(?:He|She) was born (?:in|at|near) $/;
// In "She retired in 1940 and died in Porto", the date is not the death's.
const LATER_CLAUSE = /\d\b[^\d]* (?:and|but) (?:s?he )?died\b[^\d]*$/;

/** The subject's birth and death take the lead's dates when their own clause gives none, or only an age. */
function timeOf(presence: Presence, activity: ActivityType, story: Story): TimeSpan | null {
  const told = story.time(presence);
  const lead = activity === 'birth' ? story.life.born : activity === 'death' ? story.life.died : undefined;
  if (!lead || presence.person !== SUBJECT) return told;
  const isBorrowed =
    contradictsLife(told, activity, story.life) && LATER_CLAUSE.test(story.around(presence.place).before);
  return told?.value && !(told.inferred && told.value.endsWith('~')) && !isBorrowed ? told : lead;
}

/** A place has either dates or none, and only some activities count without one. */
function withoutRivalTimes(presences: Presence[]): Presence[] {
  const possible = presences.filter((presence) => presence.time ?? UNDATED_TYPES.includes(activityOf(presence)));
  return [...groupBy(possible, ({ person, place }) => `${person} ${place.first}`).values()].flatMap((rivals) => {
    const best = maxBy(rivals, (rival) => rival.event)!;
    return best.time ? rivals.filter((rival) => rival.time) : [best];
  });
}

/** The presences of one window that are events. */
export function likelyPresences(presences: Presence[], calibration: Calibration, minConfidence: number): Presence[] {
  const likely = presences.filter((presence) => confidenceOf(presence.event, calibration) >= minConfidence);
  return mostSpecific(
    withoutRivalTimes(likely),
    (presence) => presence,
    ({ person }) => String(person),
  );
}

export function eventsOf(presences: Presence[], story: Story, calibration: Calibration): LifeEvent[] {
  const events = presences.flatMap((presence): LifeEvent[] => {
    const person = story.person(presence);
    const { before, after } = story.around(presence.place);
    if (!person || isUnrealised(before, after)) return [];
    const activity =
      presence.person === SUBJECT && !presence.time && OWN_BIRTH.test(before) ? 'birth' : activityOf(presence);
    const place = story.place(presence);
    const role = roleOf(activity, before);
    const confidence = confidenceOf(presence.event, calibration);
    const evidence = story.evidence(presence);
    const time = timeOf(presence, activity, story);
    if (presence.person === SUBJECT && contradictsLife(time, role ?? activity, story.life)) return [];
    return [{ person, time, place, activity, category: CATEGORY_OF[activity], role, confidence, evidence }];
  });
  return onePerSentence(events, ({ person }) => person.name);
}
