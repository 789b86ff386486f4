/**
 * Times the explorer in Chromium, from opening an address with an empty browser cache to the finished picture.
 * usage: npx tsx bench/page.ts
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { median } from 'simple-statistics';
import { launchOptions } from '../scripts/chromium';
import { ACTIVITY_TYPES, STANCES } from '../src/domain/taxonomy';
import { openGraph } from '../src/graph/openGraph';
import { packagePath } from '../src/packagePath';

const EVENTS = 500;
const PEOPLE = 2000;
const LINKS_A_PERSON = 3;
const RUNS = 5;
const PATIENCE_MS = 120_000;
const TOWNS =
  `Vienna Paris London Berlin Rome Madrid Lisbon Oslo Warsaw Prague Athens Cairo Moscow Tokyo Beijing Delhi Sydney
  Lima Chicago Boston Toronto Nairobi Lagos Istanbul Dublin Helsinki Budapest Zagreb Havana Bangkok Seoul`.split(/\s+/);

const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length]!;

function lifepaths(values: string[], input?: string): void {
  execFileSync(process.execPath, [packagePath('dist/cli/main.js'), ...values], { input, stdio: ['pipe', 2, 2] });
}

function lifeTable(): string {
  const rows = Array.from({ length: EVENTS }, (_, index) => {
    const date = `${1880 + Math.floor(index / 7)}-0${1 + (index % 7)}-15`;
    return ['Long Life', date, cycle(TOWNS, index * index + index), cycle(ACTIVITY_TYPES.slice(2), index)].join();
  });
  return ['person,time,place,activity', ...rows].join('\n');
}

/** Twenty circles with a few hubs each, and some links between the circles. */
function networkTable(): string {
  const rows = Array.from({ length: PEOPLE * LINKS_A_PERSON }, (_, index) => {
    const one = index % PEOPLE;
    const chance = ((index * 0.6180339887) % 1) ** 2;
    const other = index % 23 ? one - (one % 100) + Math.floor(100 * chance) : Math.floor(PEOPLE * chance);
    const partner = other === one ? (one + 1) % PEOPLE : other;
    return [
      `Person N${one}`,
      `Person N${partner}`,
      1900 + (index % 50),
      cycle(TOWNS, index),
      cycle(STANCES, index),
    ].join();
  });
  return ['person,person2,time,place,stance', ...rows].join('\n');
}

async function secondsToDraw(browser: Browser, address: string, selector: string, count: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(address, { waitUntil: 'commit' });
  // The second frame after the picture is complete starts once the first has been painted.
  const ms = await page.evaluate<number>(`(async () => {
    const count = (selector) => document.querySelectorAll(selector).length;
    while (count('${selector}') !== ${count} || !count('.spot') || count('[aria-busy=true]')) {
      if (performance.now() > ${PATIENCE_MS}) throw new Error('Not drawn: ' + document.body.innerText.slice(0, 300));
      await new Promise((done) => setTimeout(done, 25));
    }
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now();
  })()`);
  await page.close();
  return Math.round(ms) / 1000;
}

async function measure(): Promise<void> {
  lifepaths(['import', '-', '--name', 'life'], lifeTable());
  lifepaths(['import', '-', '--name', 'network'], networkTable());
  const graph = await openGraph(console.error);
  const [person] = await graph.read<{ id: string }>("MATCH (p:Person {name: 'Long Life'}) RETURN p.id AS id");
  // The built service, since GraphQL's decorators need the compiler's metadata.
  const { serve } = (await import(packagePath('dist/server/serve.js'))) as typeof import('../src/server/serve');
  const service = await serve(graph, { port: 0 });
  const browser = await chromium.launch(launchOptions());
  const views = [
    [`a life of ${EVENTS} events`, `/life?id=${encodeURIComponent(person!.id)}`, '.timeline .moment', EVENTS],
    [`a network of ${PEOPLE} people`, `/network?size=${PEOPLE}`, '.member', PEOPLE],
  ] as const;
  try {
    for (const [name, address, selector, count] of views) {
      const seconds: number[] = [];
      for (let run = 0; run < RUNS; run++)
        seconds.push(await secondsToDraw(browser, service.url + address, selector, count));
      console.log(JSON.stringify({ name, firstSeconds: seconds[0], medianSeconds: median(seconds) }));
    }
  } finally {
    await Promise.all([browser.close(), service.close()]);
    await graph.close();
  }
}

const home = mkdtempSync(path.join(tmpdir(), 'lifepaths-bench-'));
Object.assign(process.env, { NEO4J_URI: '', LIFEPATHS_HOME: home });
void measure().finally(() => {
  lifepaths(['db', 'stop']);
  rmSync(home, { recursive: true });
});
