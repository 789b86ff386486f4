import { hostname } from 'node:os';
import { Worker, type Job } from 'bullmq';
import { LifepathsError, messageOf } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { storedDigests } from '../graph/storeDocuments';
import { extractAndStore } from '../ingest/extractAndStore';
import { openPool, type PoolOptions } from '../ingest/workerPool';
import type { QueueServer } from './redis';
import { enrol } from './roster';
import { queueName, setupOf } from './setup';
import { PREFIX, SHARD_OPTIONS, type Shard, type ShardReport } from './shards';

const WORKER_OPTIONS = {
  prefix: PREFIX,
  // One shard is extracted while the other is written.
  concurrency: 2,
  // A dead worker's shards go to another within about 20 s. A shard that three workers die on is given up.
  lockDuration: 15_000,
  stalledInterval: 3000,
  maxStalledCount: 2,
};

/** Extracts and stores shards until `stopped` resolves, and then finishes those in hand. */
export async function work(
  graph: Graph,
  { redis, address }: QueueServer,
  options: PoolOptions,
  stopped: Promise<void>,
  tell: (message: string) => void,
): Promise<void> {
  const setup = await setupOf(graph, options);
  const pool = openPool(options);

  async function storeShard({ name, data: { documents }, attemptsMade }: Job<Shard>): Promise<ShardReport> {
    const stored = await storedDigests(
      graph,
      documents.map(({ id }) => id),
    );
    // A job may run twice, or late. What was written since it was sent is neither extracted nor overwritten.
    const wanted = documents.filter(({ id, replaces }) => stored.get(id) === replaces);
    const report: ShardReport = { failures: [], notes: [] };
    let done = 0;
    const listener = {
      advance: () => undefined,
      done: () => done++,
      failed: report.failures.push.bind(report.failures),
      note: (source: string, message: string) => report.notes.push({ source, message }),
    };
    await extractAndStore(graph, wanted, options, listener, pool);
    // When all fail, the cause is more likely this machine or a service than the texts.
    if (!done && report.failures.length > 1 && attemptsMade + 1 < SHARD_OPTIONS.attempts)
      throw new LifepathsError('SERVICE_FAILED', report.failures[0]!.error);
    tell(`${name}: stored ${done}, skipped ${documents.length - wanted.length}, failed ${report.failures.length}`);
    return report;
  }

  const name = `${hostname()}/${process.pid}`;
  const leave = await enrol(redis, { name, setup });
  const worker = new Worker(queueName(setup), storeShard, { ...WORKER_OPTIONS, connection: redis });
  let lastTrouble: string | undefined;
  worker.on('error', (error) => {
    if (lastTrouble !== messageOf(error)) tell(`${address}: ${(lastTrouble = messageOf(error))}`);
  });
  const unusable = new Promise<never>((_resolve, reject) => {
    worker.on('failed', (job, error) => {
      // A worker that cannot run the model would use up every shard's attempts.
      if (error instanceof LifepathsError && error.code === 'RUNTIME_UNUSABLE') reject(error);
      else tell(`${job?.name}: attempt ${job?.attemptsMade} of ${SHARD_OPTIONS.attempts} failed: ${messageOf(error)}`);
    });
  });
  tell(`Worker ${name} is ready for shards from ${address} (Ctrl-C stops it).`);
  try {
    await Promise.race([stopped, unusable]);
    tell('Finishing the shards in hand.');
  } finally {
    await worker.close(redis.status !== 'ready');
    await leave();
    await pool.close();
  }
}
