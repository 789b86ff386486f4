import { deepStrictEqual } from 'node:assert';
import { boundsOf, parseEdtf } from '../../src/domain/time';

interface Point {
  latitude: number | null;
  longitude: number | null;
}

interface Shared {
  id: string;
  confidence: number;
  type?: string;
  stance?: string;
  people?: { id: string; name: string }[];
}

interface OurFact extends Shared {
  person?: { id: string; name: string };
  time: { edtf: string } | null;
  place: Point & { name: string };
  evidence: { sentence: { text: string } }[];
}

interface TheirFact extends Shared {
  time: { edtf: string } | null;
  place: { name: string; point: Point | null };
  documentsConnection: { edges: { properties: { sentence: string } }[] };
}

export interface OurAnswer {
  page: { nodes: OurFact[] };
}

export interface TheirAnswer {
  people?: TheirAnswer[];
  activities?: TheirFact[];
  interactions?: TheirFact[];
}

const PAGE = 100;

function inOurShape({ place, documentsConnection, ...fact }: TheirFact): OurFact {
  const evidence = documentsConnection.edges.map(({ properties }) => ({ sentence: { text: properties.sentence } }));
  const point = place.point ?? { latitude: null, longitude: null };
  return { ...fact, place: { name: place.name, ...point }, evidence };
}

function lineOf({ id, confidence, type, stance, person, people = [], time, place, evidence }: OurFact): string {
  const names = (person ? [person] : people).map((one) => `${one.id} ${one.name}`).sort();
  const sentences = evidence.map(({ sentence }) => sentence.text).sort();
  return JSON.stringify([id, confidence, (type ?? stance)?.toLowerCase(), names, time, place, sentences]);
}

const startOf = ({ time }: OurFact): number => boundsOf(parseEdtf(time!.edtf)!).earliest;

/** Throws unless both answers hold the same facts with the same fields. Returns how many were compared. */
export function sameFacts({ page: { nodes } }: OurAnswer, answer: TheirAnswer): number {
  const { activities = [], interactions = [] } = answer.people?.[0] ?? answer;
  const theirs = [...activities, ...interactions].map(inOurShape);
  if (answer.people) {
    deepStrictEqual(nodes.map(lineOf), theirs.map(lineOf));
    return nodes.length;
  }
  // A presence is one person of a fact. The two servers order one day's facts differently, so a full page may be
  // cut elsewhere in its last day.
  const present = theirs.flatMap((fact) =>
    fact.people!.map((person) => ({ ...fact, person, id: `${fact.id}/${person.id}` })),
  );
  const starts = (facts: OurFact[]): number[] => facts.map(startOf).sort((a, b) => a - b);
  deepStrictEqual(starts(nodes), starts(present).slice(0, PAGE));
  const cut = nodes.length < PAGE ? Infinity : startOf(nodes.at(-1)!);
  const [our, their] = [nodes, present].map((facts) =>
    facts
      .filter((fact) => startOf(fact) < cut)
      .map(lineOf)
      .sort(),
  );
  deepStrictEqual(our, their);
  return our!.length;
}
