import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { settings } from '../settings';
import { graphHome } from '../workspace';
import { peopleAt } from './population';

/** How far the generated graph has come. It is kept beside the database. */
export interface Progress {
  people: number;
  written: number;
  tenths: { facts: number; seconds: number }[];
}

const DEFAULT_SCALE = 0.01;
const file = (): string => path.join(graphHome(), 'generated.json');

export function isBegun(): boolean {
  return existsSync(file());
}

export function readProgress(): Progress {
  const people = peopleAt(settings.scale ?? DEFAULT_SCALE);
  if (!isBegun()) return { people, written: 0, tenths: [] };
  const progress = JSON.parse(readFileSync(file(), 'utf8')) as Progress;
  if (settings.scale && progress.people !== people)
    throw new Error(`${graphHome()} holds a graph of another scale. Leave out --scale, or name another --home.`);
  return progress;
}

export function saveProgress(progress: Progress): void {
  writeFileSync(`${file()}.new`, JSON.stringify(progress));
  renameSync(`${file()}.new`, file());
}
