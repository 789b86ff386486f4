import type { Kind, Link, SourceDocument } from '../domain/document';
import { digest } from '../domain/ids';
import { documentFields, readFields, travelogueFields } from './fields';

/** What holds for a document that does not say otherwise. */
export interface DocumentDefaults {
  kind?: Kind;
  author?: string;
}

export interface Origin extends DocumentDefaults {
  /** The file and line, which name a document that has no name of its own. */
  path?: string;
  /** Set where markup was removed. */
  markup?: { links: Link[] };
}

/** Checks a record, such as a JSON line or a post's front matter and prose, and gives it its id. */
export function documentOfRecord(record: unknown, source: string, origin: Origin = {}): SourceDocument {
  const { id, title, text, kind } = readFields(documentFields, record);
  // A pipe has no path, and one name for all would make each text replace the last.
  const path = origin.path ?? `text:${digest(text)}`;
  const document = { title, text, source, cleaned: !!origin.markup, ...origin.markup };
  if ((kind ?? origin.kind) !== 'travelogue') return { id: id ?? title ?? path, ...document };
  const { author, date } = readFields(travelogueFields, record);
  // Posts and chapters often share a title, so it names no travelogue.
  return { id: id ?? path, ...document, kind: 'travelogue', author: author ?? origin.author ?? null, date };
}
