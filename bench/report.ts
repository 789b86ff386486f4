import { quantile } from 'simple-statistics';
import { messageOf } from '../src/domain/errors';
import { settings } from './settings';

function rounded(_key: string, value: unknown): unknown {
  if (typeof value !== 'number') return value;
  return value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
}

export function report(name: string, figures: object): void {
  console.log(JSON.stringify({ name, ...figures }, rounded));
}

export function reportFailure(name: string, error: unknown): void {
  report(name, { error: messageOf(error).slice(-600) });
  process.exitCode = 1;
}

/** Reports the figures that `work` returns. A failure is reported in their place, and the run goes on. */
export async function measure<Figures extends object>(
  name: string,
  work: () => Promise<Figures>,
): Promise<Figures | undefined> {
  if (settings.only && !settings.only.test(name)) return undefined;
  try {
    const figures = await work();
    report(name, figures);
    return figures;
  } catch (error) {
    reportFailure(name, error);
    return undefined;
  }
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export function spread(seconds: number[]): { runs: number; medianMs: number; p95Ms: number; maxMs: number } {
  const ms = (share: number): number => 1000 * quantile(seconds, share);
  return { runs: seconds.length, medianMs: ms(0.5), p95Ms: ms(0.95), maxMs: ms(1) };
}

/** Times `work` on each item in turn. The first `warmUp` items are not counted, and none is used twice. */
export async function timeEach<Item>(
  items: Item[],
  work: (item: Item) => Promise<unknown>,
  warmUp = 0,
): Promise<ReturnType<typeof spread>> {
  const seconds: number[] = [];
  for (const item of items) seconds.push(await secondsOf(() => work(item)));
  return spread(seconds.slice(warmUp));
}
