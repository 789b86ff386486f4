import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { LifepathsError, messageOf } from '../../domain/errors';
import { withLock } from './withLock';

/** Runs a goal that copies jars to `folder`/lib. False if Maven is not installed. */
export async function fetchWithMaven(folder: string, what: string, goal: string[]): Promise<boolean> {
  try {
    await promisify(execFile)('mvn', ['-B', '-q', ...goal, '-DoutputDirectory=lib'], { cwd: folder });
    return true;
  } catch (error) {
    const { code, stdout } = error as { code?: unknown; stdout?: string };
    if (code === 'ENOENT') return false;
    throw new LifepathsError(
      'DOWNLOAD_FAILED',
      `Maven could not fetch ${what}: ${/\[ERROR\].*/.exec(stdout ?? '')?.[0] ?? messageOf(error)}`,
    );
  }
}

export async function download(url: string, file: string, mend: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    await writeFile(file, response.body);
  } catch (error) {
    throw new LifepathsError('DOWNLOAD_FAILED', `Could not download ${url} (${messageOf(error)}). ${mend}`);
  }
}

export async function verify(file: string, sha256: string, origin: string): Promise<void> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  if (hash.digest('hex') !== sha256)
    throw new LifepathsError('DOWNLOAD_FAILED', `${origin} has the wrong checksum, so it was not used.`);
}

/** A folder of jars in the cache, whole or absent. On first use, `fill` puts them into the lib/ of a scratch folder. */
export async function cachedJars(
  cache: string,
  name: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const jars = path.join(cache, name);
  if (existsSync(jars)) return jars;
  await mkdir(cache, { recursive: true });
  return withLock(cache, async () => {
    if (existsSync(jars)) return jars;
    const partial = `${jars}.partial`;
    const clear = (): Promise<void> => rm(partial, { recursive: true, force: true });
    await clear();
    await mkdir(path.join(partial, 'lib'), { recursive: true });
    try {
      await fill(partial);
      await rename(path.join(partial, 'lib'), jars);
      return jars;
    } finally {
      await clear();
    }
  });
}
