import { bisect, sum } from 'simple-statistics';
import { maxBy } from '../../domain/collections';

export type PowerLaw = Record<'exponent' | 'minDegree' | 'tailSize' | 'ksDistance', number>;
type Counts = [degree: number, count: number][];

const NO_FIT = { exponent: null, minDegree: null, tailSize: null, ksDistance: null };
const EXPONENTS = [1.001, 30] as const;
// A handful of hubs fits some exponent perfectly, so the search for the best start stops short of them.
const LEAST_TAIL = 50;
const SUMMED_TERMS = 30;

/** The Hurwitz zeta function, by Euler-Maclaurin summation. */
function zeta(s: number, start: number): number {
  const rest = start + SUMMED_TERMS;
  let total = rest ** -s * (rest / (s - 1) + 1 / 2 + s / (12 * rest) - (s * (s + 1) * (s + 2)) / (720 * rest ** 3));
  for (let term = rest - 1; term >= start; term--) total += term ** -s;
  return total;
}

function fitFrom(counts: Counts, minDegree: number): PowerLaw | undefined {
  const tail = counts.filter(([degree]) => degree >= minDegree);
  if (tail.length < 2) return undefined;
  const tailSize = sum(tail.map(([, count]) => count));
  const meanLog = sum(tail.map(([degree, count]) => count * Math.log(degree))) / tailSize;
  const slope = (s: number): number => meanLog + Math.log(zeta(s + 1e-5, minDegree) / zeta(s - 1e-5, minDegree)) / 2e-5;
  if (slope(EXPONENTS[1]) <= 0) return undefined;
  const exponent = bisect(slope, ...EXPONENTS, 100, 1e-9);

  const fitted = (degree: number): number => zeta(exponent, degree) / zeta(exponent, minDegree);
  let [remaining, ksDistance] = [tailSize, 0];
  for (const [degree, count] of tail) {
    const gap = (from: number, people: number): number => Math.abs(people / tailSize - fitted(from));
    ksDistance = Math.max(ksDistance, gap(degree, remaining), gap(degree + 1, remaining - count));
    remaining -= count;
  }
  return { exponent, minDegree, tailSize, ksDistance };
}

/** The discrete fit of Clauset, Shalizi and Newman: maximum likelihood, from the degree that gives the closest fit. */
export function powerLaw(counts: Counts, minDegree?: number): PowerLaw | typeof NO_FIT {
  if (minDegree) return fitFrom(counts, minDegree) ?? NO_FIT;
  const fits = counts.flatMap(([degree]) => fitFrom(counts, degree) ?? []);
  const sound = fits.filter(({ tailSize }, index) => index === 0 || tailSize >= LEAST_TAIL);
  return maxBy(sound, ({ ksDistance }) => -ksDistance) ?? NO_FIT;
}
