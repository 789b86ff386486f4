/** Times every feature through each of its interfaces, and prints one JSON line a measure. `--help` lists the parts. */
import { cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { numberFrom } from '../src/cli/options';
import { analyses } from './parts/analyses';
import { extract, ingest, memory } from './parts/biographies';
import { corrections } from './parts/corrections';
import { generate } from './parts/generate';
import { page } from './parts/page';
import { queries } from './parts/queries';
import { latency, rival } from './parts/serving';
import { tables, wikidata } from './parts/tables';
import { travelogues } from './parts/travelogues';
import { dumps, wikitext } from './parts/wikipedia';
import { report, reportFailure } from './report';
import { settings } from './settings';
import { cleanUp } from './workspace';

const ON_FILES = { extract, ingest, memory, travelogues, wikitext, dumps, tables, wikidata, page };
const ON_THE_GRAPH = { generate, latency, rival, queries, corrections, analyses };
const PARTS = { ...ON_FILES, ...ON_THE_GRAPH };
type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Part[];

async function run(parts: Part[], options: object): Promise<void> {
  Object.assign(settings, options);
  // The benchmark writes, so it never uses a database that the environment names.
  process.env.NEO4J_URI = '';
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void cleanUp().finally(() => process.exit(130)));
  const [processor, gigabytes] = [cpus()[0]?.model, totalmem() / 2 ** 30];
  report('machine', { processor, cores: cpus().length, gigabytes, node: process.version });
  for (const name of parts.length ? parts : NAMES)
    await PARTS[name]().catch((error: unknown) => reportFailure(name, error));
  await cleanUp();
}

const positive = numberFrom(0.0001, 100_000, 'number');
void new Command('npm run bench --')
  .addArgument(new Argument('[parts...]', 'default: all').choices(NAMES))
  .option('--pages <file>', 'biographies as JSON Lines (default: copies of the examples)')
  .option('--peer <command>', 'prints {"wordsPerSecond": N} for the pipeline to compare with')
  .option('--candidates <file>', 'input for classify (default: generated)')
  .option('--size <factor>', 'scales the generated files and the numbers of requests', positive, settings.size)
  .option('--home <folder>', 'keeps the generated graph here, to resume it or query it later')
  .option('--scale <factor>', "of a new graph, where 1 is the papers' size (default: 0.01)", positive)
  .option('--minutes <number>', 'pauses generate after this long', positive)
  .option('--seconds <number>', 'of each round of throughput', positive, settings.seconds)
  .option('--limit <seconds>', 'gives up on an analysis after this long', positive, settings.limit)
  .option('--only <pattern>', 'takes only the measures whose names match', (text) => new RegExp(text, 'i'))
  .action(run)
  .parseAsync();
