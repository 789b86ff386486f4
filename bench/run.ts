/**
 * Times each feature through the command line and GraphQL, on a scratch database.
 * usage: npm run bench -- PAGES.jsonl [--candidates FILE] [--peer 'COMMAND']
 */
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/packagePath';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' }, candidates: { type: 'string' } },
});
const pages = positionals[0]!;
const env = { ...process.env, NEO4J_URI: '', LIFEPATHS_HOME: mkdtempSync(path.join(tmpdir(), 'lifepaths-bench-')) };
const MAIN = packagePath('dist/cli/main.js');
const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const REQUESTS = 200;

const report = (name: string, figures: object): void => console.log(JSON.stringify({ name, ...figures }));
const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trimEnd().split('\n');

/** Start-up is included. */
function timed(...command: string[]): { seconds: number; peakMb: number } {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, MAIN, ...command], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) console.error(String(stderr));
  return {
    seconds: Math.round(performance.now() - started) / 1000,
    peakMb: Math.round(Number(/peak (\d+)/.exec(String(stderr))![1]) / 1024),
  };
}

async function timeGraphql(): Promise<void> {
  const server = spawn(process.execPath, [MAIN, 'serve', '--port', '0'], { env });
  const url = /http:\S+/.exec(String(await once(server.stderr, 'data')))![0];
  async function ask<Data>(query: string): Promise<Data> {
    const reply = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query }),
    });
    const { data, errors } = (await reply.json()) as { data: Data; errors?: unknown };
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }
  try {
    const { people } = await ask<{ people: { nodes: { id: string; name: string }[] } }>(
      '{ people(first: 1000) { nodes { id name } } }',
    );
    const fact = 'time { edtf } place { name latitude longitude } evidence { sentence { text } }';
    const queries: Record<string, (person: { id: string; name: string }) => string> = {
      people: ({ name }) => `{ people(search: ${JSON.stringify(name)}) { nodes { name } } }`,
      trajectory: ({ id }) => `{ trajectory(personId: "${id}") { nodes { type ${fact} } } }`,
      interactions: ({ id }) => `{ interactions(personId: "${id}") { nodes { people { name } ${fact} } } }`,
      '100 lives': () => `{ people { nodes { trajectory { nodes { type ${fact} } } } } }`,
    };
    for (const [name, queryOf] of Object.entries(queries)) {
      const times: number[] = [];
      for (let index = 0; index < 2 * REQUESTS; index++) {
        const started = performance.now();
        await ask(queryOf(people.nodes[index % people.nodes.length]!));
        times.push(Math.round(10 * (performance.now() - started)) / 10);
      }
      // The first half warms Neo4j up.
      const warm = times.slice(REQUESTS).sort((a, b) => a - b);
      report(`GraphQL ${name}`, { medianMs: warm[REQUESTS / 2], p95Ms: warm[REQUESTS * 0.95] });
    }
  } finally {
    server.kill();
  }
}

async function main(): Promise<void> {
  const words = linesOf(pages).reduce(
    (sum, line) => sum + (JSON.parse(line) as { text: string }).text.trim().split(/\s+/).length,
    0,
  );
  report('machine', { processor: cpus()[0]?.model, cores: cpus().length, node: process.version, words });
  const peer = values.peer && (JSON.parse(execSync(values.peer, { encoding: 'utf8' })) as { wordsPerSecond: number });
  if (peer) report('peer', peer);
  const throughput = (name: string, run: { seconds: number }): void => {
    const wordsPerSecond = Math.round(words / run.seconds);
    report(name, {
      ...run,
      wordsPerSecond,
      ...(peer && { timesPeer: Math.round(wordsPerSecond / peer.wordsPerSecond) }),
    });
  };

  throughput('extract', timed('extract', pages));
  report('extract one page', timed('extract', packagePath('examples/marie-curie.md')));
  if (values.candidates)
    report('classify', { ...timed('classify', values.candidates), candidates: linesOf(values.candidates).length });
  try {
    report('first db start', timed('db', 'start'));
    throughput('ingest', timed('ingest', pages));
    report('ingest again, unchanged', timed('ingest', pages));
    report('cypher', timed('cypher', 'MATCH (a:Activity) RETURN count(a)'));
    await timeGraphql();
  } finally {
    timed('db', 'stop');
    rmSync(env.LIFEPATHS_HOME, { recursive: true });
  }
}

void main();
