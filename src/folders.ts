import path from 'node:path';
import envPaths from 'env-paths';

const usual = envPaths('lifepaths', { suffix: '' });

function chosenOr(chosen: string | undefined, fallback: string): string {
  return path.resolve(chosen?.trim() ? chosen : fallback);
}

/** Where the managed database keeps its data. */
export function homeFolder(): string {
  return chosenOr(process.env.LIFEPATHS_HOME, usual.data);
}

/** For what can be fetched again. */
export function cacheFolder(): string {
  return chosenOr(process.env.LIFEPATHS_CACHE, usual.cache);
}
