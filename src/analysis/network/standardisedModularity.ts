import { mean, standardDeviation } from 'simple-statistics';
import type { With } from '../parameters';
import { entry } from '../tallies';
import type { Network } from './networkOf';
import { Wiring } from './wiring';

type Measure = 'modularity' | 'signedModularity';
type Standardised = Record<Measure | 'randomMean' | 'randomDeviation' | 'zScore' | 'signedZScore', number | null>;

// Swaps for each link: many to forget the real network, then enough to make samples all but independent.
const FIRST_SWAPS = 20;
const SWAPS_BETWEEN = 2;
// A spread below this is rounding.
const NO_SPREAD = 1e-9;

/** Newman's Q, and the signed Q of Gómez, Jensen and Arenas. They agree where no weight is negative. */
function measure(wiring: Wiring, groupOf: number[], groups: number): Record<Measure, number | null> {
  const [positive, negative] = [new Float64Array(groups), new Float64Array(groups)];
  let [inside, plus, minus] = [0, 0, 0];
  wiring.forEachLink((one, other, weight) => {
    const strengths = weight > 0 ? positive : negative;
    strengths[groupOf[one]!]! += weight;
    strengths[groupOf[other]!]! += weight;
    if (groupOf[one] === groupOf[other]) inside += weight;
    if (weight > 0) plus += weight;
    else minus += weight;
  });
  const expected = (strengths: Float64Array, total: number): number =>
    total && strengths.reduce((squares, strength) => squares + strength ** 2, 0) / (4 * total);
  const [net, total] = [positive.map((strength, group) => strength + negative[group]!), plus + minus];
  return {
    modularity: total > 0 ? (inside - expected(net, total)) / total : null,
    signedModularity:
      plus > minus ? (inside - expected(positive, plus) - expected(negative, minus)) / (plus - minus) : null,
  };
}

function standardise(
  observed: number | null,
  random: (number | null)[],
): Record<'mean' | 'deviation' | 'z', number | null> {
  // The weights are kept, so a measure is defined for every sample or for none.
  if (observed === null) return { mean: null, deviation: null, z: null };
  const [centre, deviation] = [mean(random as number[]), standardDeviation(random as number[])];
  return deviation < NO_SPREAD
    ? { mean: centre, deviation: 0, z: null }
    : { mean: centre, deviation, z: (observed - centre) / deviation };
}

/** The modularity of a partition, against randomised networks with the same degrees and the same weights. */
export function standardisedModularity(
  network: Network,
  partition: Map<string, string>,
  { samples, seed }: With<'samples' | 'seed'>,
): Standardised {
  const numbers = new Map<string | undefined, number>();
  const groupOf = network.mapNodes((id) => entry(numbers, partition.get(id), () => numbers.size));
  const wiring = new Wiring(network, seed);
  const observed = measure(wiring, groupOf, numbers.size);
  const random = Array.from({ length: samples }, (_, sample) => {
    wiring.randomise(sample ? SWAPS_BETWEEN : FIRST_SWAPS);
    return measure(wiring, groupOf, numbers.size);
  });
  const against = (name: Measure): ReturnType<typeof standardise> =>
    standardise(
      observed[name],
      random.map((values) => values[name]),
    );
  const { mean: randomMean, deviation: randomDeviation, z: zScore } = against('modularity');
  return { ...observed, randomMean, randomDeviation, zScore, signedZScore: against('signedModularity').z };
}
