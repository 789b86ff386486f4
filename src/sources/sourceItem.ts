import type { Failure, Redirect, Skipped, SourceDocument } from '../domain/document';
import type { DocumentDefaults } from './documentOfRecord';

export interface ReadOptions extends DocumentDefaults {
  /** Keep the articles of a dump or a category that are no biographies too. */
  allPages?: boolean;
}

/** What became of one file, line or page, with the redirects that it tells of. */
export type Read = (SourceDocument | Failure | Skipped) & { redirects?: Redirect[] };

/** `position` is how many bytes of all the input lie before the item's end. */
export type SourceItem = Read & { position: number };
