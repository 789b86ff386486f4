// Ingests two generated dumps, the second ten times the first, and prints the peak memory of each run.
// Usage: npx tsx bench/dumpMemory.ts [PAGES]. It writes to the configured database, so point LIFEPATHS_HOME at a scratch folder.
import { spawnSync } from 'node:child_process';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';

const FILLER =
  'The [[river]] runs past the {{convert|3|km}} of [[Old town|old town]].&lt;ref&gt;A book&lt;/ref&gt; '.repeat(20);
const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** One page in a hundred is a biography, one in ten a redirect, and the rest are other articles. */
function wikitext(number: number): string {
  if (number % 100 === 0) return `He was born in [[Leeds]] in ${1700 + (number % 299)}. [[Category:Living people]]`;
  return number % 10 === 1 ? `#REDIRECT [[Page ${number + 1}]]` : FILLER;
}

function* dump(from: number, count: number): Generator<string> {
  yield '<mediawiki>\n';
  for (let number = from; number < from + count; number++) {
    yield `<page><title>Page ${number}</title><ns>0</ns><revision><id>1</id><text>${wikitext(number)}</text></revision></page>\n`;
  }
  yield '</mediawiki>\n';
}

async function main(): Promise<void> {
  if (!process.env.LIFEPATHS_HOME || process.env.NEO4J_URI)
    throw new Error('Set LIFEPATHS_HOME to a scratch folder, and unset NEO4J_URI.');
  const small = Number(process.argv[2] ?? 50_000);
  const folder = mkdtempSync(path.join(tmpdir(), 'lifepaths-dump-'));
  const file = path.join(folder, 'pages.xml');
  try {
    for (const pages of [small, 10 * small]) {
      await pipeline(dump(pages, pages), createWriteStream(file));
      const command = ['--import', REPORT_PEAK, 'dist/cli/main.js', 'ingest', '--workers', '1', file];
      const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
      const peakMegabytes = Math.round(Number(stdout.trim().split('\n').at(-1)) / 1024);
      console.log(JSON.stringify({ pages, peakMegabytes, result: stderr.trim().split('\n').at(-1) }));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

void main();
