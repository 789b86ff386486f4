import type { SourceDocument } from '../domain/document';
import { digest } from '../domain/ids';
import { readModelInfo } from '../extraction/settings';
import { placeSources } from '../places/placeSources';
import type { PoolOptions } from './workerPool';

/** Gives each document a digest of all that its stored form depends on. */
export function documentDigests({
  model,
  minConfidence,
  refine,
  nominatim,
}: PoolOptions): (document: SourceDocument) => string {
  const settings = digest(
    readModelInfo(model).version,
    minConfidence,
    refine?.url,
    refine?.model,
    ...placeSources(nominatim),
  );
  return ({ title, text, url, revision, links, infobox, wikipediaTitle, wikidataId, kind, author, date }) => {
    const page = [url, revision, links ?? [], infobox, wikipediaTitle, wikidataId];
    return digest(title, text, page, settings, kind === 'travelogue' && [author, date]);
  };
}
