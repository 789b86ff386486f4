import type { SourceDocument } from '../domain/document';
import { digest } from '../domain/ids';
import { readModelInfo } from '../extraction/settings';
import type { PoolOptions } from './workerPool';

/** Gives each document a digest of all that its stored form depends on. */
export function documentDigests({ model, minConfidence, refine }: PoolOptions): (document: SourceDocument) => string {
  const settings = digest(readModelInfo(model).version, minConfidence, refine?.url, refine?.model);
  return ({ title, text, kind, author, date }) =>
    digest(title, text, settings, ...(kind === 'travelogue' ? [kind, author, date] : []));
}
