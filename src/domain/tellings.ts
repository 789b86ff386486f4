import type { Extraction, Fact, PersonSpan, PointPrecision } from './facts';
import { compareText } from './ids';
import type { ActivityType, Role, Stance } from './taxonomy';

/** One sentence's account of a fact. It is flat, because it is stored as a STATED_IN relationship. */
export interface Telling {
  documentId: string;
  modelVersion: string;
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
  placeName: string;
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

/** The document's tellings, given the person id of each name. */
export function tellingsOf(
  documentId: string,
  modelVersion: string,
  extraction: Extraction,
  ids: Map<string, string>,
): Telling[] {
  const idOf = (person: PersonSpan): string => ids.get(person.name)!;
  const tell = ({ evidence, confidence, time, place }: Fact, person: PersonSpan): Telling => ({
    documentId,
    modelVersion,
    confidence,
    sentence: evidence.text,
    sentenceStart: evidence.start,
    sentenceEnd: evidence.end,
    personId: idOf(person),
    personText: person.text,
    personStart: person.start,
    personEnd: person.end,
    timeText: time?.text,
    timeStart: time?.start,
    timeEnd: time?.end,
    edtf: time?.value ?? undefined,
    timeInferred: time?.inferred ?? false,
    placeId: place.id,
    placeName: place.name,
    placeText: place.text,
    placeStart: place.start,
    placeEnd: place.end,
    latitude: place.latitude ?? undefined,
    longitude: place.longitude ?? undefined,
    pointPrecision: place.pointPrecision ?? undefined,
  });

  const events = extraction.events.map((event) => ({
    ...tell(event, event.person),
    type: event.activity,
    role: event.role,
  }));
  const interactions = extraction.interactions.flatMap((interaction): Telling[] => {
    const [one, other] = interaction.people.toSorted((a, b) => compareText(idOf(a), idOf(b))) as [
      PersonSpan,
      PersonSpan,
    ];
    if (idOf(one) === idOf(other)) return [];
    const second = { otherId: idOf(other), otherText: other.text, otherStart: other.start, otherEnd: other.end };
    return [{ ...tell(interaction, one), ...second, stance: interaction.stance }];
  });
  return [...events, ...interactions];
}

export function peopleIn({ personId, otherId }: Telling): string[] {
  return otherId ? [personId, otherId] : [personId];
}

/** The order of telling, the same however the tellings were gathered. */
export function compareTellings(a: Telling, b: Telling): number {
  return (
    compareText(a.documentId, b.documentId) ||
    a.sentenceStart - b.sentenceStart ||
    a.placeStart - b.placeStart ||
    (a.timeStart ?? -1) - (b.timeStart ?? -1) ||
    a.personStart - b.personStart ||
    a.confidence - b.confidence
  );
}
