import { LifepathsError } from '../domain/errors';
import type { QueueServer } from './redis';
import { liveWorkers } from './roster';
import { describeDifference, queueName, type Setup } from './setup';

/** Workers that start together do not all arrive together. */
const GRACE_MS = 10_000;

/** Gives a function that counts the workers with this setup. It names the others, and fails when they are all there is. */
export function watchCrew(
  { redis, address }: QueueServer,
  setup: Setup,
  note: (source: string, message: string) => void,
): () => Promise<number> {
  const named = new Set<string>();
  let wasEmpty = false;
  let misfitsSince: number | undefined;
  return async () => {
    const workers = await liveWorkers(redis);
    const misfits = workers.filter((worker) => queueName(worker.setup) !== queueName(setup));
    for (const { name, setup: theirs } of misfits.filter(({ name }) => !named.has(name))) {
      named.add(name);
      note(`worker ${name}`, `is not used, since ${describeDifference(theirs, setup)}`);
    }
    if (!workers.length && !wasEmpty)
      note(address, 'waiting for a worker. Start one with `lifepaths worker --queue URL`');
    wasEmpty = !workers.length;
    const count = workers.length - misfits.length;
    misfitsSince = misfits.length && !count ? (misfitsSince ?? Date.now()) : undefined;
    if (misfitsSince && Date.now() - misfitsSince > GRACE_MS) {
      throw new LifepathsError(
        'CONFLICT',
        `No worker at ${address} matches this ingest. Give both the same release, database, model and options.`,
      );
    }
    return count;
  };
}
