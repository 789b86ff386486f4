import { isFailure, isSkipped, type ExtractedDocument } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import { readModelInfo } from '../extraction/settings';
import { withDefaults } from '../ingest/withDefaults';
import { inWorkers } from '../ingest/workerPool';
import { readInputs } from './readInputs';
import type { ExtractOptions, Inputs } from './types';

/** Each document with its facts, in the order of the input. It needs no database. */
export async function* extract(inputs: Inputs, options: ExtractOptions = {}): AsyncGenerator<ExtractedDocument> {
  const settings = withDefaults(options);
  const modelVersion = readModelInfo(settings.model).version;
  for await (const item of inWorkers('extract', readInputs(inputs, options), settings)) {
    if (isFailure(item)) {
      if (!options.onFailure) throw new LifepathsError('BAD_INPUT', `${item.source}: ${item.error}`);
      options.onFailure({ source: item.source, error: item.error });
    } else if (!isSkipped(item)) {
      const { result, ...document } = item;
      yield { ...document, extraction: result, modelVersion };
    }
  }
}
