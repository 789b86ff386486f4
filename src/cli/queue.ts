import { ingest as ingestDocuments } from '../ingest/ingest';
import { withRedis } from '../queue/redis';
import { Sender } from '../queue/sender';
import { setupOf } from '../queue/setup';
import { queueStatus } from '../queue/status';
import { work } from '../queue/worker';
import { withInputs } from './ingest';
import { poolOptions, type ExtractFlags, type InputFlags } from './options';
import { print, tell } from './output';
import { stopSignal } from './stopSignal';
import { withGraph } from './withGraph';

interface QueueFlags {
  queue: string;
}

export function ingestThroughQueue(files: string[], flags: InputFlags & QueueFlags, shardSize?: number): Promise<void> {
  const options = poolOptions(flags);
  return withRedis(flags.queue, { patient: false }, (server) =>
    withGraph(async (graph) => {
      const setup = await setupOf(graph, options);
      await withInputs(files, flags, async (items, tally) => {
        const sender = new Sender(graph.onLeader(), server, setup, tally);
        try {
          await sender.awaitEarlierShards();
          await ingestDocuments(graph.onLeader(), items, options, tally, (documents) =>
            sender.store(documents, shardSize),
          );
        } finally {
          for (const line of sender.failedShards) tally.note('failed shard', line);
        }
      });
    }),
  );
}

export function worker(flags: ExtractFlags & QueueFlags): Promise<void> {
  const options = poolOptions(flags);
  return withRedis(flags.queue, { patient: true }, (server) =>
    withGraph((graph) => work(graph.onLeader(), server, options, stopSignal(), tell)),
  );
}

export function status({ queue }: QueueFlags): Promise<void> {
  return withRedis(queue, { patient: false }, async ({ redis }) => print(JSON.stringify(await queueStatus(redis))));
}
