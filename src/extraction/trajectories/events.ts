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

export function activityOf({ activities }: Presence): ActivityType {
  return ACTIVITY_TYPES[argMax(activities)]!;
}

/** The subject's birth and death take the lead's dates when their own sentence gives none, or only a relative one. */
function timeOf(presence: Presence, story: Story): TimeSpan | null {
  const told = story.time(presence);
  const activity = presence.person === SUBJECT && activityOf(presence);
  const fromLead = activity === 'birth' ? story.life.born : activity === 'death' ? story.life.died : undefined;
  const isExact = told?.value && !(told.inferred && told.value.endsWith('~'));
  return fromLead && !isExact ? fromLead : told;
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
    if (!person) return [];
    const activity = activityOf(presence);
    const place = story.place(presence);
    const role = roleOf(activity, story.text.slice(story.sentenceOf(presence.place).start, place.start));
    const confidence = confidenceOf(presence.event, calibration);
    const evidence = story.evidence(presence);
    const time = timeOf(presence, story);
    if (presence.person === SUBJECT && contradictsLife(time, role ?? activity, story.life)) return [];
    return [{ person, time, place, activity, category: CATEGORY_OF[activity], role, confidence, evidence }];
  });
  return onePerSentence(events, ({ person }) => person.name);
}
