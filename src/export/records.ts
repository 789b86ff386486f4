import type { Place } from '../domain/facts';
import type { ActivityType, Category, Role, Stance } from '../domain/taxonomy';
import type { RecordKind } from './formats';

export interface ExportedPerson {
  id: string;
  name: string;
  wikipediaTitle: string | null;
  wikidataId: string | null;
}

export interface ExportedPlace extends Pick<Place, 'id' | 'name' | 'kind' | 'country' | 'latitude' | 'longitude'> {
  geonamesId: number | null;
  wikipediaTitle: string | null;
  wikidataId: string | null;
  container: { id: string; name: string } | null;
}

export interface ExportedEvidence {
  documentId: string;
  document: string;
  url: string | null;
  sentence: string | null;
  confidence: number | null;
}

/** An event, an interaction or a visit, as every format receives it. */
export interface ExportedRecord {
  record: 'event' | 'interaction' | 'visit';
  id: string;
  /** None for a visit of an unnamed traveller. */
  people: ExportedPerson[];
  time: string | null;
  startYear: number | null;
  endYear: number | null;
  timeInferred: boolean;
  place: ExportedPlace;
  latitude: number | null;
  longitude: number | null;
  pointPrecision: string | null;
  activity: ActivityType | null;
  category: Category | null;
  role: Role | null;
  stance: Stance | null;
  confidence: number | null;
  /** The surest first. */
  evidence: ExportedEvidence[];
  visit: { sequence: number; parentId: string | null; next: { id: string; placeId: string } | null } | null;
}

/** Goes through the chosen records. It may be called again. */
export type Records = (onRecord: (record: ExportedRecord) => Promise<void>) => Promise<void>;

export type Write = (text: string) => Promise<void>;
export type FormatWriter = (records: Records, write: Write, kinds: RecordKind[]) => Promise<void>;
