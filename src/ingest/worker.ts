import { workerData } from 'piscina';
import type { SourceDocument } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import type { Extraction } from '../domain/facts';
import { Extractor } from '../extraction/extractor';
import type { ExtractorSettings } from '../extraction/settings';
import { extractTrip } from '../extraction/visits/tripExtractor';
import { TripNetwork } from '../extraction/visits/tripNetwork';
import { currentGazetteer } from '../places/gazetteer';

const settings = workerData as ExtractorSettings;
// Each model is loaded when the first text of its kind arrives.
let lives: Promise<Extractor> | undefined;
let trips: Promise<TripNetwork> | undefined;

async function read(document: SourceDocument): Promise<Extraction> {
  if (document.kind !== 'travelogue') return (await (lives ??= Extractor.load(settings))).extract(document);
  return extractTrip(await (trips ??= TripNetwork.load(settings.model, settings.device)), currentGazetteer(), document);
}

/** An error loses its class and code between threads, but keeps its cause. */
function rethrow(error: unknown): never {
  throw error instanceof LifepathsError ? new Error(error.message, { cause: error.code }) : error;
}

export const extract = (document: SourceDocument): Promise<Extraction> => read(document).catch(rethrow);

export const classify: Extractor['classify'] = (candidate) =>
  (lives ??= Extractor.load(settings)).then((extractor) => extractor.classify(candidate)).catch(rethrow);
