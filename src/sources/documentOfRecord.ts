import type { Kind, SourceDocument } from '../domain/document';
import { digest } from '../domain/ids';
import { checkLimits } from './checkLimits';
import { documentFields, pageFields, readFields, travelogueFields } from './fields';
import type { Content } from './prose/linkedText';
import { titleOfUrl } from './wikipedia/titles';

/** What holds for a document that does not say otherwise. */
export interface DocumentDefaults {
  kind?: Kind;
  author?: string;
}

export interface Origin extends DocumentDefaults {
  /** The file and line, which name a document that has no name of its own. */
  path?: string;
}

/** Checks a record, such as a JSON line, and gives it its id. */
export function documentOfRecord(record: unknown, source: string, origin: Origin = {}): SourceDocument {
  const { id, title, text, kind = origin.kind } = readFields(documentFields, record);
  checkLimits(text);
  const { url, revision, wikipedia, wikidata } = readFields(pageFields, record);
  // A pipe has no path, and one name for all would make each text replace the last.
  const path = (): string => origin.path ?? `text:${digest(text)}`;
  const document = { title, text, source, cleaned: false, ...(url && { url, revision }) };
  if (kind === 'travelogue') {
    const { author, date } = readFields(travelogueFields, record);
    // Posts and chapters often share a title, so it names no travelogue.
    return { id: id ?? url ?? path(), ...document, kind, author: author ?? origin.author ?? null, date };
  }
  const wikipediaTitle = wikipedia ?? (url ? titleOfUrl(url) : undefined);
  return {
    id: id ?? url ?? title ?? path(),
    ...document,
    ...(wikipediaTitle && { title: title ?? wikipediaTitle, wikipediaTitle }),
    ...(wikidata && { wikidataId: wikidata }),
  };
}

/** The document of a text whose markup was removed. */
export function documentOfContent(
  { fields, text, ...markup }: Content,
  source: string,
  origin: Origin,
): SourceDocument {
  return { ...documentOfRecord({ ...fields, text }, source, origin), cleaned: true, ...markup };
}
