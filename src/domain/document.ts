import type { Extraction, Span } from './facts';

export const MAX_TEXT_LENGTH = 2_000_000;
export const MAX_NAME_LENGTH = 1000;

export const NO_SUBJECT = 'names no subject at its start, so "he" or "she" may have lost facts. Give it a title';

export const KINDS = ['biography', 'travelogue'] as const;
export type Kind = (typeof KINDS)[number];

/** A Wikipedia title that stands for another. */
export interface Redirect {
  from: string;
  to: string;
}

/** A stretch of a document's text that links to a Wikipedia page. */
export interface Link {
  start: number;
  end: number;
  title: string;
}

/** A birth or a death as an infobox gives it, written out as a line at the end of the text. */
export interface InfoboxEntry {
  activity: 'birth' | 'death';
  line: Span;
  person: Span;
  date: Span | null;
  /** The place, then those that contain it. */
  places: Span[];
}

export type Infobox = InfoboxEntry[];

export interface SourceDocument {
  /** Its `id`, else its URL, else its title, else its file path. A later document with the same id replaces it. */
  id: string;
  title: string | null;
  /** Without markup. All offsets refer to this. */
  text: string;
  /** The file, and for JSON Lines the line. */
  source: string;
  /** Whether markup was removed, so that `text` differs from the file. */
  cleaned: boolean;
  /** A biography, unless it says otherwise. */
  kind?: Kind;
  /** A travelogue's traveller, and the day of writing, from which dates without a year take theirs. */
  author?: string | null;
  date?: string | null;
  /** The page and its version, for attribution. */
  url?: string | null;
  revision?: string | null;
  /** In the order of the text. */
  links?: Link[];
  infobox?: Infobox;
  /** Who the subject is. */
  wikipediaTitle?: string;
  wikidataId?: string;
}

export interface ExtractedDocument extends SourceDocument {
  extraction: Extraction;
  modelVersion: string;
}

/** A document, or the rest of a file, that could not be used. */
export interface Failure {
  source: string;
  error: string;
}

/** A page that is no document: a redirect, or no biography. */
export interface Skipped {
  source: string;
  skipped: true;
}

export function isSkipped(item: object): item is Skipped {
  return 'skipped' in item;
}

export function isUnread(item: object): item is Failure | Skipped {
  return isFailure(item) || isSkipped(item);
}

export function lacksSubject({ kind }: SourceDocument, { subject }: Extraction): boolean {
  return !subject && kind !== 'travelogue';
}

export function isFailure(item: object): item is Failure {
  return 'error' in item;
}
