import type { CastExtraction, Naming } from './cast';
import { unique } from './collections';
import type { AnyFact, Correction, FactEdit, LocatedPlace, Pin } from './correction';
import type { Extraction, PersonSpan } from './facts';
import { movedTo, placeFixer } from './fixPlace';
import { subjectId } from './identity';
import { alignPeople, mayBeOnePerson, recognise, relocate } from './recognise';
import { CATEGORY_OF } from './taxonomy';
import { peopleOf } from './tellings';

/** A fact as it was extracted or added, and as it stands. */
export interface Reading {
  original: AnyFact;
  fact: AnyFact;
  isRejected?: boolean;
}

export interface Corrected {
  extraction: CastExtraction;
  readings: Reading[];
  /** The ids of the corrections that found what they correct. */
  applied: string[];
  /** The places that it had at any step, whose fixes therefore bear on it. */
  placeIds: Set<string>;
}

interface Draft extends Pick<CastExtraction, 'subject' | 'trip' | 'traveller'> {
  id: string;
  text: string;
  readings: Reading[];
}

/** The places of the facts that stand, and of the trip. */
export function placesIn({ readings, trip }: Pick<Draft, 'readings' | 'trip'>): LocatedPlace[] {
  return [...readings.flatMap(({ fact, isRejected }) => (isRejected ? [] : fact.place)), ...(trip?.places ?? [])];
}

function placeIdsIn(draft: Draft): string[] {
  return placesIn(draft).flatMap(({ id, kind, within: [parent] }) =>
    kind === 'site' && parent ? [id, parent.id] : id,
  );
}

function withPeople(fact: AnyFact, change: (person: PersonSpan, at: number) => PersonSpan): AnyFact {
  const [one, other] = peopleOf(fact).map(change) as [PersonSpan, PersonSpan];
  return 'people' in fact ? { ...fact, people: [one, other] } : { ...fact, person: one };
}

/** The spans keep the words of the text, and only their meaning changes. */
function edited(fact: AnyFact, { activity, role, stance, edtf, place }: FactEdit): AnyFact {
  const span = fact.time ?? { text: '', start: fact.evidence.start, end: fact.evidence.start };
  return {
    ...fact,
    ...(activity && { activity, category: CATEGORY_OF[activity], role: undefined }),
    ...(role !== undefined && { role: role ?? undefined }),
    ...(stance && { stance, isStanceUnknown: false }),
    ...(edtf !== undefined && { time: { ...span, value: edtf, inferred: false } }),
    ...(place && { place: movedTo(fact.place, place), point: undefined }),
    confidence: 1,
  };
}

function pin(draft: Draft, { key, ...named }: Pin, isApart: boolean): boolean {
  const { subject, trip, readings } = draft;
  if (key === subjectId(draft.id)) {
    if (subject && isApart) draft.subject = { ...subject, wikipediaTitle: undefined, wikidataId: undefined };
    return Boolean(subject);
  }
  if (trip?.traveller === named.name) {
    draft.traveller = { name: named.name, key, isApart: isApart || draft.traveller?.isApart };
    return true;
  }
  const people: Naming[] = readings.flatMap(({ fact }) => peopleOf(fact)).filter(({ name }) => name !== subject?.name);
  const exact = people.filter(({ name, link }) => name === named.name && (!link || !named.link || link === named.link));
  const found = new Set(exact.length ? exact : people.filter((person) => mayBeOnePerson(person, named)));
  if (unique([...found].map(({ name }) => name)).length !== 1) return false;
  for (const reading of readings) {
    reading.fact = withPeople(reading.fact, (person) =>
      found.has(person) ? { ...person, key, ...(isApart && { isApart }) } : person,
    );
  }
  return true;
}

/** Returns whether the correction found what it corrects. */
function apply(draft: Draft, correction: Correction): boolean {
  const { readings, trip, text } = draft;
  const here = <Item extends { documentId: string }>(items: Item[]): Item[] =>
    items.filter(({ documentId }) => documentId === draft.id);
  const correctionId = correction.id;
  switch (correction.kind) {
    case 'add_fact':
      for (const anchor of here(correction.anchors)) {
        const fact = { ...relocate(anchor.fact, text), correctionId };
        readings.push({ original: fact, fact });
      }
      return true;
    case 'reject_fact': {
      const found = here(correction.anchors).flatMap(({ fact }) => recognise(fact, readings));
      for (const reading of found) reading.isRejected = true;
      return found.length > 0;
    }
    case 'edit_fact':
      return (
        here(correction.anchors).flatMap(({ fact: anchor, people }) => {
          const found = recognise(anchor, readings);
          // What the user vouched for stays while its sentence does, even if a new model misses it.
          if (!found.length && !anchor.correctionId && text.includes(anchor.evidence.text)) {
            const fact = relocate(anchor, text);
            found.push({ original: fact, fact });
            readings.push(found[0]!);
          }
          for (const reading of found) {
            const aligned =
              alignPeople(anchor, reading.original, (a, b) => a.name === b.name) ??
              alignPeople(anchor, reading.original)!;
            const fact = withPeople(edited(reading.fact, correction.edit), (person, at) => {
              const instead = people[aligned.indexOf(peopleOf(reading.original)[at]!)];
              return instead ? { text: person.text, start: person.start, end: person.end, ...instead } : person;
            });
            reading.fact = { ...fact, correctionId };
          }
          return found;
        }).length > 0
      );
    case 'merge_people':
    case 'split_person':
      return here(correction.pins).filter((one) => pin(draft, one, correction.kind === 'split_person')).length > 0;
    case 'fix_place': {
      const places = placesIn(draft);
      const fixed = placeFixer(correction, places);
      for (const reading of readings) {
        const place = fixed(reading.fact.place);
        if (place !== reading.fact.place) reading.fact = { ...reading.fact, place, point: undefined, correctionId };
      }
      if (trip) draft.trip = { ...trip, places: trip.places.map(fixed) };
      return places.some((place) => fixed(place) !== place);
    }
  }
}

/** A document's extraction as the user's corrections leave it. The stored one is never changed. */
export function applyCorrections(
  { id, text, extraction }: { id: string; text: string; extraction: Extraction },
  corrections: Correction[],
): Corrected {
  const readings: Reading[] = [...extraction.events, ...extraction.interactions].map((fact) => ({
    original: fact,
    fact,
  }));
  const draft: Draft = { id, text, readings, subject: extraction.subject, trip: extraction.trip };
  const placeIds = new Set(placeIdsIn(draft));
  const applied: string[] = [];
  for (const correction of corrections.toSorted((a, b) => a.sequence - b.sequence)) {
    if (!apply(draft, correction)) continue;
    applied.push(correction.id);
    for (const placeId of placeIdsIn(draft)) placeIds.add(placeId);
  }
  const standing = readings.filter(({ isRejected }) => !isRejected);
  return {
    extraction: {
      ...extraction,
      subject: draft.subject,
      trip: draft.trip,
      traveller: draft.traveller,
      events: standing.flatMap(({ fact }) => ('people' in fact ? [] : fact)),
      interactions: standing.flatMap(({ fact }) => ('people' in fact ? fact : [])),
    },
    readings: standing,
    applied,
    placeIds,
  };
}
