import { mean, median } from 'simple-statistics';
import { countBy } from './tallies';

const BINS_PER_TENFOLD = 4;

export function summarise(km: number[]): { count: number; meanKm: number; medianKm: number } {
  return { count: km.length, meanKm: mean(km), medianKm: median(km) };
}

/** Logarithmic bins, in which a power law shows. The first holds all under 1 km. */
export function histogram(km: number[]): { fromKm: number; toKm: number; count: number; share: number }[] {
  const counts = countBy(km, (value) => (value < 1 ? 0 : 1 + Math.floor(BINS_PER_TENFOLD * Math.log10(value))));
  const start = (bin: number): number => (bin ? 10 ** ((bin - 1) / BINS_PER_TENFOLD) : 0);
  return Array.from({ length: Math.max(-1, ...counts.keys()) + 1 }, (_, bin) => {
    const count = counts.get(bin) ?? 0;
    return { fromKm: start(bin), toKm: start(bin + 1), count, share: count / km.length };
  });
}
