import type { AnyFact } from './correction';
import type { Extraction, PersonSpan, PointPrecision } from './facts';
import { compareText } from './ids';
import { wordingOf, type PlaceWording } from './placeWording';
import type { ActivityType, Role, Stance } from './taxonomy';

/** One sentence's account of a fact. It is flat, because it is stored as a STATED_IN relationship. */
export interface Telling extends PlaceWording {
  documentId: string;
  modelVersion: string;
  /** Set where a user edited or added it, or fixed its place. The spans still hold what the text says. */
  correctionId?: string;
  /** An activity told in a document about someone else. */
  isByOther?: boolean;
  confidence: number;
  sentence: string;
  sentenceStart: number;
  sentenceEnd: number;
  personId: string;
  personText: string;
  personStart: number;
  personEnd: number;
  /** The second person of an interaction, whose id sorts after the first's. */
  otherId?: string;
  otherText?: string;
  otherStart?: number;
  otherEnd?: number;
  timeText?: string;
  timeStart?: number;
  timeEnd?: number;
  edtf?: string;
  timeInferred: boolean;
  placeId: string;
  /** For a site: the place that it lies in. */
  areaId?: string;
  country?: string;
  placeText: string;
  placeStart: number;
  placeEnd: number;
  latitude?: number;
  longitude?: number;
  pointPrecision?: PointPrecision;
  type?: ActivityType;
  role?: Role;
  stance?: Stance;
}

/** The facts of a document but for those between two names of one person. `idOf` gives a name's person. */
export function factsOf({ events, interactions }: Extraction, idOf: (person: PersonSpan) => string): AnyFact[] {
  return [...events, ...interactions.filter(({ people: [one, other] }) => idOf(one) !== idOf(other))];
}

export function peopleOf(fact: AnyFact): PersonSpan[] {
  return 'people' in fact ? fact.people : [fact.person];
}

export function tellingOf(
  fact: AnyFact,
  document: { id: string; modelVersion: string; aboutId: string | undefined },
  idOf: (person: PersonSpan) => string,
): Telling {
  const { evidence, confidence, time, place, correctionId } = fact;
  const [person, other] = peopleOf(fact).toSorted((a, b) => compareText(idOf(a), idOf(b))) as [PersonSpan, PersonSpan?];
  return {
    documentId: document.id,
    modelVersion: document.modelVersion,
    correctionId,
    confidence,
    sentence: evidence.text,
    sentenceStart: evidence.start,
    sentenceEnd: evidence.end,
    personId: idOf(person),
    personText: person.text,
    personStart: person.start,
    personEnd: person.end,
    ...(other && { otherId: idOf(other), otherText: other.text, otherStart: other.start, otherEnd: other.end }),
    ...(time?.text && { timeText: time.text, timeStart: time.start, timeEnd: time.end }),
    edtf: time?.value ?? undefined,
    timeInferred: time?.inferred ?? false,
    placeId: place.id,
    ...wordingOf(place),
    areaId: place.kind === 'site' ? place.within[0]?.id : undefined,
    country: place.country ?? undefined,
    placeText: place.text,
    placeStart: place.start,
    placeEnd: place.end,
    latitude: fact.point?.latitude ?? place.latitude ?? undefined,
    longitude: fact.point?.longitude ?? place.longitude ?? undefined,
    pointPrecision: place.pointPrecision ?? undefined,
    ...('people' in fact
      ? { stance: fact.isStanceUnknown ? undefined : fact.stance }
      : { type: fact.activity, role: fact.role, isByOther: idOf(person) !== document.aboutId || undefined }),
  };
}

export function peopleIn({ personId, otherId }: Telling): string[] {
  return otherId ? [personId, otherId] : [personId];
}

function tieBreak({ edtf, stance, role, correctionId }: Telling): string {
  return [edtf, stance, role, correctionId].join();
}

/** The order of telling, the same however the tellings were gathered. */
export function compareTellings(a: Telling, b: Telling): number {
  return (
    compareText(a.documentId, b.documentId) ||
    a.sentenceStart - b.sentenceStart ||
    a.placeStart - b.placeStart ||
    (a.timeStart ?? -1) - (b.timeStart ?? -1) ||
    a.personStart - b.personStart ||
    a.confidence - b.confidence ||
    compareText(tieBreak(a), tieBreak(b))
  );
}
