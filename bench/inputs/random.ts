import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { digest } from '../../src/domain/ids';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export function seeded(...seed: unknown[]): Random {
  const generator = xoroshiro128plus(parseInt(digest(seed).slice(0, 8), 16) | 0);
  // The first numbers of a new generator resemble its seed.
  for (let turn = 0; turn < 8; turn++) generator.next();
  return () => uniformFloat64(generator);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)]!;
}

/** A rank below `count` by Zipf's law. A larger `flatness` spreads the top over more ranks. */
export function zipf(random: Random, count: number, flatness = 1): number {
  return Math.floor(flatness * (1 + count / flatness) ** random() - flatness);
}

/** A log-normal count with this mean: most are small, and a few are dozens of times larger. */
export function skewedCount(random: Random, mean: number): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Math.floor(mean * Math.exp(normal - 0.5) + random());
}
