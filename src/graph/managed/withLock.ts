import { lock } from 'proper-lockfile';

/** Runs `work` while no other process holds the folder's lock. A killed holder's lock lapses by itself. */
export async function withLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lock(folder, {
    lockfilePath: `${folder}/.lock`,
    stale: 15_000,
    retries: { retries: 7200, factor: 1, minTimeout: 250 },
  });
  try {
    return await work();
  } finally {
    await release();
  }
}
