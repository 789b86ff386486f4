import type { Infobox } from '../domain/document';
import type { LifeEvent, PlaceSpan } from '../domain/facts';
import { CATEGORY_OF } from '../domain/taxonomy';
import { dateInField } from './dates/lifeDates';
import type { Story } from './story';

/** The fields are read by rule, so this is the chance that an editor and the rule are both right. */
const CONFIDENCE = 0.99;

/** Whether the infobox's place lies within the prose's, or is on the map where the prose's is not. */
function saysMore(place: PlaceSpan, told: PlaceSpan): boolean {
  if (place.id === told.id || place.text === told.text) return false;
  const isWithin =
    place.within.some(({ id }) => id === told.id) || place.containers.some(({ text }) => text === told.text);
  return isWithin || (told.latitude === null && place.pointPrecision === 'town');
}

/** Adds the infobox's birth and death where the prose tells none, and puts them in place of a vaguer telling. */
export function withInfoboxFacts(
  told: LifeEvent[],
  infobox: Infobox,
  subject: string,
  story: Story,
  minConfidence: number,
): LifeEvent[] {
  if (minConfidence > CONFIDENCE) return told;
  return infobox.reduce((events, { activity, line, person, date, places: [named, ...containers] }) => {
    if (!named) return events;
    const time = (date && dateInField(date)) ?? (activity === 'birth' ? story.life.born : story.life.died) ?? null;
    const place = story.locate(named, containers, time);
    const inProse = events.filter(
      (event) => event.activity === activity && event.person.name === subject && !event.role,
    );
    if (!inProse.every((event) => saysMore(place, event.place))) return events;
    const fact = { time, place, confidence: CONFIDENCE, evidence: line };
    return [
      ...events.filter((event) => !inProse.includes(event)),
      { person: { ...person, name: subject }, activity, category: CATEGORY_OF[activity], ...fact },
    ];
  }, told);
}
