import type { Extraction } from './facts';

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

export interface SourceDocument {
  /** Its `id`, else its title, else its file path. A later document with the same id replaces it. */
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

export function isFailure(item: object): item is Failure {
  return 'error' in item;
}
