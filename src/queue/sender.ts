import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { byId } from '../domain/collections';
import type { Graph } from '../graph/graph';
import { storedDigests } from '../graph/storeDocuments';
import { batches } from '../ingest/batches';
import type { Changed } from '../ingest/extractAndStore';
import type { IngestListener } from '../ingest/ingest';
import { watchCrew } from './crew';
import type { QueueServer } from './redis';
import { settleShard, type SentShard } from './settleShard';
import { queueName, type Setup } from './setup';
import { openQueue, QUEUE_NAMES, SHARD_OPTIONS, unfinishedIds, type ShardQueue } from './shards';

const POLL_MS = 200;
/** Two in its hands and one waiting. No more are sent, so Redis never holds much of the input. */
const SHARDS_A_WORKER = 3;

/** Hands an ingest's documents to the workers, and follows them into the graph. */
export class Sender {
  /** A line for each shard that the workers gave up. */
  readonly failedShards: string[] = [];
  private readonly queue: ShardQueue;
  private readonly countWorkers: () => Promise<number>;
  private readonly sent = new Map<string, SentShard>();
  private workers = 0;

  constructor(
    private readonly graph: Graph,
    private readonly server: QueueServer,
    setup: Setup,
    private readonly listener: IngestListener,
  ) {
    this.queue = openQueue(server.redis, queueName(setup));
    this.countWorkers = watchCrew(server, setup, listener.note.bind(listener));
  }

  /** An ingest that was stopped leaves shards behind. Once they are stored, the graph shows what is left to do. */
  async awaitEarlierShards(): Promise<void> {
    const earlier = [...(await unfinishedIds(this.queue))];
    if (!earlier.length) return;
    this.listener.note(this.server.address, `finishing the shards of an earlier ingest first (${earlier.length})`);
    await this.followUntil((unfinished) => !earlier.some((id) => unfinished.has(id)));
  }

  async store(documents: AsyncIterable<Changed>, shardSize?: number): Promise<void> {
    for await (const batch of batches(documents, shardSize)) await this.send(batch);
    await this.followUntil(() => !this.sent.size);
  }

  private async send(batch: Changed[]): Promise<void> {
    // Of two revisions of a page, the later must be written last.
    const latest = byId(batch);
    for (let superseded = latest.size; superseded < batch.length; superseded++) this.listener.skipped();
    const isOvertaking = (): boolean =>
      [...this.sent.values()].some((shard) => shard.documents.some(({ id }) => latest.has(id)));
    await this.followUntil(() => this.sent.size < SHARDS_A_WORKER * Math.max(1, this.workers) && !isOvertaking());

    const stored = await storedDigests(this.graph, [...latest.keys()]);
    const documents = [...latest.values()].map((document) => ({ ...document, replaces: stored.get(document.id) }));
    const [jobId, name] = [randomUUID(), `${batch[0]!.source}${batch[1] ? ` to ${batch.at(-1)!.source}` : ''}`];
    await this.server.redis.sadd(QUEUE_NAMES, this.queue.name);
    await this.queue.add(name, { documents }, { ...SHARD_OPTIONS, jobId });
    this.sent.set(jobId, {
      name,
      documents: documents.map(({ id, source, position, digest, replaces }) => ({
        id,
        source,
        position,
        digest,
        replaces,
      })),
    });
  }

  /** Polls, since events that come while the connection is down would be missed. */
  private async followUntil(isReady: (unfinished: Set<string>) => boolean): Promise<void> {
    for (; ; await sleep(POLL_MS)) {
      const unfinished = await unfinishedIds(this.queue);
      for (const [id, shard] of this.sent) {
        if (unfinished.has(id)) continue;
        const failure = await settleShard(this.graph, shard, await this.queue.getJob(id), this.listener);
        if (failure) this.failedShards.push(`${shard.name}: ${failure}`);
        this.sent.delete(id);
      }
      if (unfinished.size) this.workers = await this.countWorkers();
      if (isReady(unfinished)) return;
    }
  }
}
