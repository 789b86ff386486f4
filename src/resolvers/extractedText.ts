import type { ExtractedDocument } from '../domain/document';
import type { Fact, Place as FoundPlace, TimeSpan } from '../domain/facts';
import { describeTime, parseEdtf } from '../domain/time';
import type { Trip } from '../domain/trip';
import type { ExtractedFact, ExtractedText, ExtractedTime, ExtractedTrip } from '../schema/Extracted';
import type { Place } from '../schema/Place';

function timeOf(span: TimeSpan | null): ExtractedTime | null {
  const value = parseEdtf(span?.value ?? '');
  return span && { ...span, edtf: span.value, name: value ? describeTime(value) : span.text };
}

/** It and its containers each carry theirs, since the graph may hold none of them. */
function placeOf({ within, ...place }: FoundPlace & { within: FoundPlace[] }): Place {
  const containers = within.map((outer, index) => placeOf({ ...outer, within: within.slice(index + 1) }));
  return { geonamesId: null, wikidataId: null, resolvedBy: null, ...place, ...{ within: containers } };
}

function factOf({ time, place, evidence, confidence }: Fact): ExtractedFact {
  return { time: timeOf(time), placeSpan: place, place: placeOf(place), sentence: evidence, confidence };
}

function tripOf(trip: Trip): ExtractedTrip {
  const places = new Map(trip.places.map((place) => [place.entity, placeOf(place)]));
  const visits = trip.visits.map((visit) => ({ ...visit, time: timeOf(visit.time), place: places.get(visit.entity) }));
  return { ...trip, visits };
}

export function extractedText({ text, extraction }: ExtractedDocument): ExtractedText {
  const { subject, events, interactions, trip } = extraction;
  return {
    text,
    subject,
    activities: events.map((event) => ({ ...event, ...factOf(event), type: event.activity })),
    interactions: interactions.map((interaction) => ({ ...interaction, ...factOf(interaction) })),
    trip: trip ? tripOf(trip) : null,
  };
}
