import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { LabelledBiography } from '../../src/evaluation/labels';

export interface Biography extends LabelledBiography {
  id: string;
  title: string;
}

/** spaCy's reading of a document. */
export interface Teacher {
  id: string;
  entities: [start: number, end: number, type: string][];
  sentences: [start: number, end: number, pos: string, head: number, relation: string][][];
}

export function readJsonLines<T>(file: string): T[] {
  const bytes = readFileSync(file);
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line) as T);
}

/** Some training records are kept back, to compare models and to calibrate confidence. */
export function splitHeldOut<T>(records: T[], oneIn = 20): { trained: T[]; heldOut: T[] } {
  return { trained: records.filter((_, index) => index % oneIn), heldOut: records.filter((_, index) => index % oneIn === 0) };
}
