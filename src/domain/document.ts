import type { Extraction } from './facts';

export const MAX_TEXT_LENGTH = 2_000_000;
export const MAX_NAME_LENGTH = 1000;

export const NO_SUBJECT = 'names no subject at its start, so "he" or "she" may have lost facts. Give it a title';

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
