import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packagePath } from '../src/packagePath';

export const MAIN = packagePath('dist/cli/main.js');
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
const PEAK = /^peak (\d+)\n/gm;

export interface Timing {
  seconds: number;
  /** Of the Node process with its worker threads. Neo4j is not in it. */
  peakMb: number;
  /** Its last message, which says how much work was done. */
  said?: string;
}

/** Runs the built command line, start-up included. */
export async function lifepaths(values: string[], limitSeconds = 0): Promise<Timing> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, MAIN, ...values], {
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: Math.ceil(1000 * limitSeconds),
  });
  const [messages] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const seconds = (performance.now() - started) / 1000;
  const said = messages.replace(PEAK, '').trim();
  if (child.killed) throw new Error(`not finished within ${limitSeconds} s`);
  if (child.exitCode !== 0) throw new Error(`${said} (exit ${child.exitCode ?? child.signalCode})`);
  const peakMb = Math.max(...[...messages.matchAll(PEAK)].map(([, kilobytes]) => Number(kilobytes) / 1024));
  return { seconds, peakMb, said: said.split('\n').at(-1) || undefined };
}

/** The built library, as users load it. */
export async function library(): Promise<typeof import('../src/index')> {
  return (await import(packagePath('dist/index.js'))) as typeof import('../src/index');
}
