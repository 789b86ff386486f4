/**
 * Facts travel as lists of the selected values, in the form that cypher/read/parts/fact.cypher gives them. The driver
 * takes far longer to decode maps than Neo4j takes to find the facts.
 */
import type { Point } from 'neo4j-driver';
import { unique } from '../domain/collections';
import { compareText } from '../domain/ids';
import type { Telling } from '../domain/tellings';
import type { Document } from '../schema/Document';
import type { Evidence, Span } from '../schema/Evidence';
import type { Activity, Interaction, Transition } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Place } from '../schema/Place';
import type { Time } from '../schema/Time';
import type { Selection } from './selection';

/** The stored properties to fetch of each part of a fact. Null leaves the part out. */
export interface Columns {
  fact: string[];
  person: string[];
  people: boolean;
  place: string[] | null;
  time: string[] | null;
  next: boolean;
  told: string[] | null;
  document: boolean;
}

export type Values = unknown[];
export type FactValues = [
  fact: Values,
  people: Values[] | null,
  place: Values | null,
  time: Values | null,
  next: Transition | null,
  tellings: [told: Values, document: Document | null][] | null,
];

const FACT_TYPES = ['Activity', 'Interaction', 'Presence'];
/** The fields of a fact that are one of its properties. */
const OF_FACT = ['name', 'confidence', 'type', 'category', 'role', 'stance'];
/** The fields of a time that differ from fact to fact. */
const OF_FACTS_TIME = { startYear: 'startYear', endYear: 'endYear', inferred: 'timeInferred' };
const OF_EVIDENCE = { modelVersion: 'modelVersion', placeResolvedBy: 'placeResolvedBy', correction: 'correctionId' };
const SPANS = { sentence: ['sentence'], people: ['person', 'other'], time: ['time'], place: ['place'] };
const RANKING = ['confidence', 'documentId', 'sentenceStart'];

function choose(selection: Selection): Columns {
  const has = (type: string, field: string): boolean => selection.has(`${type}.${field}`);
  const ofFact = (field: string): boolean => FACT_TYPES.some((type) => has(type, field));
  const chosen = <Stored>(type: string, stored: Record<string, Stored>): Stored[] =>
    Object.entries(stored).flatMap(([field, property]) => (has(type, field) ? [property] : []));
  // A field that has a resolver of its own is no property, and comes back as null.
  const fieldsOf = (type: string): string[] =>
    [...selection].flatMap((name) => (name.startsWith(`${type}.`) ? name.slice(type.length + 1) : []));

  const spans = chosen('Evidence', SPANS).flat();
  const offsets = chosen('Span', { start: 'Start', end: 'End' });
  const told = spans.flatMap((span) => [
    span === 'sentence' ? span : `${span}Text`,
    ...offsets.map((end) => span + end),
  ]);
  const place = fieldsOf('Place').map((field) => (field === 'latitude' || field === 'longitude' ? 'point' : field));
  const time = fieldsOf('Time').filter((field) => !(field in OF_FACTS_TIME));
  const isJudged = has('Presence', 'inferred') || has('Crossing', 'inferred');
  return {
    fact: ['id', ...OF_FACT.filter(ofFact), ...chosen('Time', OF_FACTS_TIME)],
    person: unique(['id', ...fieldsOf('Person')]),
    people: has('Activity', 'person') || has('Interaction', 'people'),
    place: ofFact('place') ? unique(['id', ...place]) : null,
    time: ofFact('time') || isJudged ? unique(isJudged ? ['edtf', ...time] : time) : null,
    next: has('Activity', 'next'),
    told: ofFact('evidence') ? unique([...RANKING, ...chosen('Evidence', OF_EVIDENCE), ...told]) : null,
    document: has('Evidence', 'document'),
  };
}

const known = new WeakMap<Selection, Columns>();

export function columnsOf(selection: Selection): Columns {
  if (!known.has(selection)) known.set(selection, choose(selection));
  return known.get(selection)!;
}

function named<Shape>(properties: string[], values: Values): Shape {
  const object: Record<string, unknown> = {};
  for (let at = 0; at < values.length; at++) object[properties[at]!] = values[at];
  return object as Shape;
}

export function toPerson({ person }: Columns, values: Values): Person {
  return named(person, values);
}

function toPlace(properties: string[], values: Values): Place {
  const place = named<Place & { point?: Point<number> | null }>(properties, values);
  place.latitude = place.point?.y ?? null;
  place.longitude = place.point?.x ?? null;
  return place;
}

function span(text: string | undefined, start: number | undefined, end: number | undefined): Span | null {
  return typeof text === 'string' ? { text, start: start!, end: end! } : null;
}

function toEvidence(told: Telling, document: Document): Evidence {
  const people = [
    span(told.personText, told.personStart, told.personEnd),
    span(told.otherText, told.otherStart, told.otherEnd),
  ];
  return {
    sentence: span(told.sentence, told.sentenceStart, told.sentenceEnd)!,
    people: people.filter((person) => person !== null),
    time: span(told.timeText, told.timeStart, told.timeEnd),
    place: span(told.placeText, told.placeStart, told.placeEnd)!,
    placeResolvedBy: told.placeResolvedBy ?? null,
    confidence: told.confidence,
    modelVersion: told.modelVersion,
    correctionId: told.correctionId,
    document,
  };
}

function surestFirst(a: Telling, b: Telling): number {
  return b.confidence - a.confidence || compareText(a.documentId, b.documentId) || a.sentenceStart - b.sentenceStart;
}

/** The fact, with the fields that were selected and few others. */
export function toFact(
  columns: Columns,
  [own, people, place, time, next, tellings]: FactValues,
): Activity & Interaction {
  const fact = named<Activity & Interaction & Pick<Time, 'startYear' | 'endYear'> & { timeInferred: boolean }>(
    columns.fact,
    own,
  );
  fact.next = next;
  fact.time = time && named<Time>(columns.time!, time);
  if (fact.time) {
    fact.time.startYear = fact.startYear;
    fact.time.endYear = fact.endYear;
    fact.time.inferred = fact.timeInferred;
  }
  if (place) fact.place = toPlace(columns.place!, place);
  if (people) {
    fact.people = people.map((person) => toPerson(columns, person)).sort((a, b) => compareText(a.id, b.id));
    fact.person = fact.people[0]!;
  }
  if (tellings)
    fact.evidence = tellings
      .map(([told, document]) => ({ told: named<Telling>(columns.told!, told), document }))
      .sort((a, b) => surestFirst(a.told, b.told))
      .map(({ told, document }) => toEvidence(told, document!));
  return fact;
}
