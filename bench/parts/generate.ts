import { setImmediate } from 'node:timers/promises';
import { cypher } from '../../src/graph/cypherFiles';
import type { Graph } from '../../src/graph/graph';
import { openGraph } from '../../src/graph/openGraph';
import { storeDocuments } from '../../src/graph/storeDocuments';
import { batches } from '../../src/ingest/batches';
import { biography } from '../graph/biography';
import { isBegun, readProgress, saveProgress, type Progress } from '../graph/progress';
import { towns } from '../inputs/towns';
import { report } from '../report';
import { settings } from '../settings';
import { graphHome, useDatabase } from '../workspace';

const NEWS_MS = 60_000;

const rateOf = ({ facts, seconds }: Progress['tenths'][number]): number => facts / seconds;

/** Each batch is made while Neo4j writes the one before. Returns false if the deadline came first. */
async function writeTenth(graph: Graph, progress: Progress, index: number, deadline: number): Promise<boolean> {
  const tenth = (progress.tenths[index] ??= { facts: 0, seconds: 0 });
  const end = Math.round((progress.people * (index + 1)) / 10);
  async function* documents(): AsyncGenerator<ReturnType<typeof biography>> {
    for (let person = progress.written; person < end; person++) {
      // The driver gets its turn to send and receive.
      if (person % 10 === 0) await setImmediate();
      yield biography(person, progress.people);
    }
  }
  const source = batches(documents());
  let [last, lastNews] = [performance.now(), performance.now()];
  let batch = await source.next();
  while (!batch.done) {
    if (last > deadline) return false;
    const stored = batch.value;
    [batch] = await Promise.all([source.next(), storeDocuments(graph, stored)]);
    for (const { extraction } of stored) tenth.facts += extraction.events.length + extraction.interactions.length;
    tenth.seconds += (performance.now() - last) / 1000;
    last = performance.now();
    progress.written += stored.length;
    saveProgress(progress);
    if (last - lastNews < NEWS_MS) continue;
    console.error(`${progress.written} of ${progress.people} people, ${Math.round(rateOf(tenth))} facts/s`);
    lastNews = last;
  }
  return true;
}

/** Writes the generated graph through the product's own write path, going on from where it last stopped. */
export async function generate(): Promise<void> {
  const deadline = performance.now() + 60_000 * (settings.minutes ?? Infinity);
  const progress = readProgress();
  await useDatabase(graphHome());
  towns();
  const graph = await openGraph(console.error);
  try {
    if (!isBegun() && (await graph.read(cypher('read/anyData'))).length)
      throw new Error(`${graphHome()} holds a graph that was not generated. Name another --home.`);
    saveProgress(progress);
    const { tenths, people } = progress;
    for (let index = 0; index < 10; index++) {
      if (!(await writeTenth(graph, progress, index, deadline)))
        return report('generate paused', { written: progress.written, people });
      report(`write tenth ${index + 1}`, { ...tenths[index], factsPerSecond: rateOf(tenths[index]!) });
    }
    report('write rate', { lastToFirst: rateOf(tenths[9]!) / rateOf(tenths[0]!) });
    report('generated graph', (await graph.read<object>(cypher('read/totals')))[0]!);
  } finally {
    await graph.close();
  }
}

/** Starts the generated graph, writing it first if there is none. A paused one is used as far as it goes. */
export async function useGeneratedGraph(): Promise<Progress> {
  await (readProgress().written ? useDatabase(graphHome()) : generate());
  return readProgress();
}
