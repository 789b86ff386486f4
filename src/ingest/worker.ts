import { workerData } from 'piscina';
import type { SourceDocument } from '../domain/document';
import type { Extraction } from '../domain/facts';
import { Extractor } from '../extraction/extractor';
import type { ExtractorSettings } from '../extraction/settings';
import { extractTrip } from '../extraction/visits/tripExtractor';
import { TripNetwork } from '../extraction/visits/tripNetwork';
import { Gazetteer } from '../places/gazetteer';

const settings = workerData as ExtractorSettings;
// Each model is loaded when the first text of its kind arrives.
let lives: Promise<Extractor> | undefined;
let trips: Promise<TripNetwork> | undefined;
let gazetteer: Gazetteer | undefined;

export async function extract(document: SourceDocument): Promise<Extraction> {
  if (document.kind !== 'travelogue') return (await (lives ??= Extractor.load(settings))).extract(document);
  return extractTrip(await (trips ??= TripNetwork.load(settings.model)), (gazetteer ??= new Gazetteer()), document);
}

export const classify: Extractor['classify'] = async (candidate) =>
  (await (lives ??= Extractor.load(settings))).classify(candidate);
