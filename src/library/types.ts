import type { Failure, Kind } from '../domain/document';
import type { ExtractorSettings } from '../extraction/settings';
import type { Format } from '../sources/formats';

/** A document in memory, with the keys of a line of JSON Lines. */
export interface TextRecord {
  text: string;
  /** For a biography, the subject's name. */
  title?: string;
  id?: string;
  kind?: Kind;
  /** The page that it came from, and the version of that page. */
  url?: string;
  revision?: string | number;
  /** The subject's English Wikipedia title, and Wikidata id. */
  wikipedia?: string;
  wikidata?: string;
  /** A travelogue's traveller, and the day of writing. */
  author?: string;
  date?: string;
}

/** A string is the path of a file or a folder. */
type Input = string | TextRecord;
export type Inputs = Input | Iterable<Input> | AsyncIterable<Input>;

export interface ReadOptions extends Partial<ExtractorSettings> {
  /** Extraction threads. One for each core, up to four, unless given. */
  workers?: number;
  /** What the texts are, unless they say. Biographies unless given. */
  kind?: Kind;
  /** The traveller of each travelogue that names none. */
  author?: string;
  /** Reads every file as this, whatever its name. */
  format?: Format;
  /** Also reads the articles of a dump that are no biographies. */
  allPages?: boolean;
  /** The address of a Nominatim server, to ask about places that the gazetteer lacks. */
  nominatim?: string;
}

export interface ExtractOptions extends ReadOptions {
  /** Hears of each document that cannot be used, and extraction goes on. Without it, the first one throws. */
  onFailure?: (failure: Failure) => void;
}
