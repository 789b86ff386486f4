/** The files and databases of one run. All are removed at its end, but the graph in `--home`. */
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lifepaths, type Timing } from './command';
import { settings } from './settings';

let folder: string | undefined;
let runningHome: string | undefined;

export function scratch(name: string): string {
  folder ??= mkdtempSync(path.join(tmpdir(), 'lifepaths-bench-'));
  return path.join(folder, name);
}

export async function scratchFile(name: string, lines: Iterable<string>): Promise<string> {
  function* ended(): Generator<string> {
    for (const line of lines) yield `${line}\n`;
  }
  await pipeline(ended(), createWriteStream(scratch(name)));
  return scratch(name);
}

export async function stopDatabase(): Promise<void> {
  if (runningHome) await lifepaths(['db', 'stop']);
  runningHome = undefined;
}

/** One database runs at a time, and every later command uses it. */
export async function useDatabase(home: string): Promise<Timing> {
  if (home !== runningHome) await stopDatabase();
  process.env.LIFEPATHS_HOME = runningHome = home;
  return lifepaths(['db', 'start']);
}

export function useEmptyDatabase(): Promise<Timing> {
  return useDatabase(mkdtempSync(scratch('home-')));
}

export function graphHome(): string {
  return settings.home ? path.resolve(settings.home) : scratch('graph');
}

export async function cleanUp(): Promise<void> {
  // A kept graph stays running, so that the next part finds it warm.
  if (!settings.home || runningHome !== graphHome()) await stopDatabase();
  if (folder) rmSync(folder, { recursive: true, force: true });
}
