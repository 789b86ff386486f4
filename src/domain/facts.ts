import type { Resolution } from './resolution';
import type { ActivityType, Category, Role, Stance } from './taxonomy';
import type { Trip } from './trip';

/** A stretch of a document's text. Offsets count UTF-16 units. */
export interface Span {
  text: string;
  start: number;
  end: number;
  /** For a person or a place: the Wikipedia title that the document links this name to. */
  link?: string;
}

export interface PersonSpan extends Span {
  /** The fullest name that the document gives this person. The subject's is the title. */
  name: string;
  /** Where a table gives it. */
  wikidataId?: string;
}

export interface TimeSpan extends Span {
  /** EDTF, or null when the document does not fix it. */
  value: string | null;
  /** Worked out from another date of the document, as for "two years later". */
  inferred?: boolean;
}

export type PlaceKind = 'country' | 'region' | 'town' | 'site';
export type PointPrecision = PlaceKind;

/** A place with its identity. A site is any named place but a settlement, a region or a country of the gazetteer. */
export interface Place {
  id: string;
  name: string;
  kind: PlaceKind;
  country: string | null;
  latitude: number | null;
  longitude: number | null;
  /** What the coordinates locate: most sites have those of their town, or of a small region. */
  pointPrecision: PointPrecision | null;
  /** How the name was resolved in this telling. Null if it was not, and absent for a place that only contains it. */
  resolvedBy?: Resolution | null;
  geonamesId?: number;
  wikidataId?: string;
}

export interface PlaceSpan extends Span, Place {
  /** The larger places that the sentence names. */
  containers: Span[];
  /** The places that contain it today, from the smallest to the country. */
  within: Place[];
}

export interface Fact {
  time: TimeSpan | null;
  place: PlaceSpan;
  confidence: number;
  /** The sentence that tells it. */
  evidence: Span;
}

export interface LifeEvent extends Fact {
  person: PersonSpan;
  activity: ActivityType;
  category: Category;
  role?: Role;
}

export interface Interaction extends Fact {
  people: [PersonSpan, PersonSpan];
  stance: Stance;
}

export interface Subject {
  name: string;
  /** Their other names in the lead, such as a birth name. */
  aliases: string[];
  /** Life dates as EDTF. */
  born: string | null;
  died: string | null;
  /** Their English Wikipedia title, where the source gives it. */
  wikipediaTitle?: string;
  wikidataId?: string;
}

/** All that is read from one document. */
export interface Extraction {
  subject: Subject | null;
  events: LifeEvent[];
  interactions: Interaction[];
  /** A travelogue has only this. */
  trip?: Trip;
  /** Within the documents that share it, as those of one table do, one name is one person. */
  scope?: string;
}
