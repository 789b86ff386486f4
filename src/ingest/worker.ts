import { workerData } from 'piscina';
import { Extractor } from '../extraction/extractor';
import type { ExtractorSettings } from '../extraction/settings';

const extractor = Extractor.load(workerData as ExtractorSettings);

export const extract: Extractor['extract'] = async (document) => (await extractor).extract(document);
export const classify: Extractor['classify'] = async (candidate) => (await extractor).classify(candidate);
