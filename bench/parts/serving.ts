import { sum } from 'simple-statistics';
import { packagePath } from '../../src/packagePath';
import { questions, type Question } from '../graph/questions';
import { range } from '../inputs/random';
import { measure, reportFailure, secondsOf, timeEach } from '../report';
import { CONTESTS, type Request } from '../rival/contests';
import { sameFacts, type OurAnswer, type TheirAnswer } from '../rival/sameFacts';
import { withServer, withService, type Ask } from '../service';
import { settings, sized } from '../settings';
import { useGeneratedGraph } from './generate';

const REQUESTS = 1000;
const CHECKED = 50;
const CLIENTS = 8;
const ROUNDS = 3;

type Asker = <Data>(question: Question) => Promise<Data>;

function asker(ask: Ask, { query, variables }: Request): Asker {
  return (question) => ask(query, variables(question));
}

/** One client, whose timed questions are not those that warmed the server up. */
export async function latency(): Promise<void> {
  const graph = await useGeneratedGraph();
  await withService(async (ask) => {
    for (const [name, { ours, drawnFrom }] of Object.entries(CONTESTS))
      await measure(`latency of ${name}`, async () => {
        const asked = questions(graph, drawnFrom, 2 * sized(REQUESTS), `latency of ${name}`);
        return { people: graph.written, ...(await timeEach(asked, asker(ask, ours), sized(REQUESTS))) };
      });
  });
}

async function perSecond(ask: Asker, asked: Question[]): Promise<number> {
  const end = performance.now() + 1000 * settings.seconds;
  let sent = 0;
  async function keepAsking(): Promise<void> {
    while (performance.now() < end) await ask(asked[sent++ % asked.length]!);
  }
  const seconds = await secondsOf(() => Promise.all(range(CLIENTS).map(keepAsking)));
  return sent / seconds;
}

/** A disagreement fails the run, and is counted beside the figures that it puts in doubt. */
async function check(ours: Asker, theirs: Asker, asked: Question[]): Promise<object> {
  let [factsCompared, disagreements] = [0, 0];
  for (const question of asked) {
    const answers = [await ours<OurAnswer>(question), await theirs<TheirAnswer>(question)] as const;
    try {
      factsCompared += sameFacts(...answers);
    } catch (error) {
      if (!disagreements++) reportFailure(`answers differ for ${JSON.stringify(question)}`, error);
    }
  }
  if (!factsCompared) throw new Error('No answer had a fact on which the servers agree.');
  return { factsCompared, disagreements };
}

async function compare(ours: Asker, theirs: Asker, asked: Question[]): Promise<object> {
  const agreement = await check(ours, theirs, asked.slice(0, sized(CHECKED)));
  const rates = new Map([ours, theirs].map((side) => [side, [] as number[]]));
  // The first round warms up. The sides take turns to go first, since the second finds the pages in memory.
  for (const round of range(1 + ROUNDS)) {
    const start = Math.floor((round * asked.length) / (1 + ROUNDS));
    for (const side of round % 2 ? [ours, theirs] : [theirs, ours])
      rates.get(side)!.push(await perSecond(side, [...asked.slice(start), ...asked.slice(0, start)]));
  }
  const [our, their] = [ours, theirs].map((side) => sum(rates.get(side)!.slice(1)) / ROUNDS);
  const rounds = rates.get(ours)!.map((rate, round) => rate / rates.get(theirs)![round]!);
  return { oursPerSecond: our, theirsPerSecond: their, ratio: our! / their!, rounds: rounds.slice(1), ...agreement };
}

/** Throughput against @neo4j/graphql, each server in its own process, after checking that their answers agree. */
export async function rival(): Promise<void> {
  const graph = await useGeneratedGraph();
  await withService((askUs) =>
    withServer(['--import', 'tsx', packagePath('bench/rival/server.ts')], async (askThem) => {
      for (const [name, { ours, theirs, drawnFrom }] of Object.entries(CONTESTS))
        for (const [form, request] of Object.entries(theirs))
          await measure(`${name} against @neo4j/graphql, ${form}`, () => {
            const asked = questions(graph, drawnFrom, sized(4 * REQUESTS), `throughput of ${name}`);
            return compare(asker(askUs, ours), asker(askThem, request), asked);
          });
    }),
  );
}
