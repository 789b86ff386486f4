import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { refuse } from '../domain/errors';
import { packagePath } from '../packagePath';
import type { RefineOptions } from './refine/rewriter';

/** Platt scaling of a head's logit, fitted on held-out biographies. */
export interface Calibration {
  slope: number;
  shift: number;
}

export interface ModelInfo {
  /** Names the weights. */
  version: string;
  /** Events and interactions are facts of a text. Triples and quadruples are ready-made candidates. */
  calibration: Record<'event' | 'interaction' | 'triple' | 'quadruple', Calibration>;
}

export const DEVICES = ['cpu', 'cuda'] as const;
export type Device = (typeof DEVICES)[number];

export interface ExtractorSettings {
  /** The folder of the weights. */
  model: string;
  minConfidence: number;
  /** Where the model runs. The CPU unless given. */
  device?: Device;
  refine?: RefineOptions;
}

export const MODEL_FOLDER = packagePath('models');
/** Raise it when the rules change what is extracted: `ingest` then reads stored documents again. */
const RULES_VERSION = 3;
export const DEFAULT_MIN_CONFIDENCE = 0.6;
// Each worker holds its own copy of the model, so more must be asked for.
export const DEFAULT_WORKERS = Math.min(4, availableParallelism());

export function readModelInfo(folder: string): ModelInfo {
  const file = `${folder}/model.json`;
  if (!existsSync(file))
    refuse(`${folder} holds no model: it has no model.json. Leave out --model to use the built-in one.`);
  const info = JSON.parse(readFileSync(file, 'utf8')) as ModelInfo;
  return { ...info, version: `${info.version}.${RULES_VERSION}` };
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function confidenceOf(logit: number, { slope, shift }: Calibration): number {
  return Math.min(999, Math.round(1000 * sigmoid(slope * logit + shift))) / 1000;
}
