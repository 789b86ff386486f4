import { statfsSync } from 'node:fs';
import { LifepathsError } from '../../domain/errors';

/** Neo4j writes this much to start and recover, and with a full disk cannot even log why it failed. */
const LEAST_MEGABYTES = 16;

export function checkRoom(folder: string): void {
  const { bavail, bsize, blocks } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  // Some network file systems give no sizes.
  if (!blocks || free >= LEAST_MEGABYTES) return;
  throw new LifepathsError(
    'DISK_FULL',
    `The disk of ${folder} is full (${free} MB free), so Neo4j cannot start. Free some space, and run the command again.`,
  );
}
