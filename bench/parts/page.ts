import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/packagePath';
import { stopDatabase } from '../workspace';

/** The explorer's timings need a browser and a graph of their own. */
export async function page(): Promise<void> {
  await stopDatabase();
  const child = spawn(process.execPath, ['--import', 'tsx', packagePath('bench/page.ts')], { stdio: 'inherit' });
  await once(child, 'close');
  if (child.exitCode !== 0) throw new Error('bench/page.ts failed');
}
