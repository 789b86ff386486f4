import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Network } from './networkOf';

/**
 * A network as the ends of its links, so that rewiring changes no degree and allocates nothing.
 * People are numbered in the order of `network.nodes()`, and each one's ends are adjacent.
 */
export class Wiring {
  private readonly firstEnd: Int32Array;
  private readonly owner: Int32Array;
  private readonly partner: Int32Array;
  /** One for each link, in the order of their lower ends. */
  private readonly weights: Float64Array;
  private readonly random: ReturnType<typeof xoroshiro128plus>;

  constructor(network: Network, seed: number) {
    this.random = xoroshiro128plus(seed);
    this.firstEnd = new Int32Array(network.order + 1);
    this.owner = new Int32Array(2 * network.size);
    this.partner = new Int32Array(2 * network.size);
    const freeEnd = new Map<string, number>();
    network.nodes().forEach((id, person) => {
      const first = this.firstEnd[person]!;
      freeEnd.set(id, first);
      this.firstEnd[person + 1] = first + network.degree(id);
      this.owner.fill(person, first, first + network.degree(id));
    });
    const weightAt = new Float64Array(2 * network.size);
    network.forEachEdge((_key, { weight }, one, other) => {
      const [a, b] = [freeEnd.get(one)!, freeEnd.get(other)!];
      freeEnd.set(one, a + 1).set(other, b + 1);
      this.join(a, b);
      weightAt[a] = weightAt[b] = weight;
    });
    this.weights = weightAt.filter((_, end) => end < this.partner[end]!);
  }

  forEachLink(visit: (one: number, other: number, weight: number) => void): void {
    const { owner, partner, weights } = this;
    for (let end = 0, link = 0; end < owner.length; end++)
      if (end < partner[end]!) visit(owner[end]!, owner[partner[end]!]!, weights[link++]!);
  }

  /** Swaps the ends of random pairs of links, then deals the weights out again. */
  randomise(swapsPerLink: number): void {
    const { owner, partner, weights, random } = this;
    // A refused swap counts too. Otherwise networks that are easy to reach would be drawn too often.
    for (let left = swapsPerLink * weights.length; left > 0; left--) {
      const a = uniformInt(random, 0, owner.length - 1);
      const c = uniformInt(random, 0, owner.length - 1);
      const b = partner[a]!;
      const d = partner[c]!;
      if (!this.canLink(owner[a]!, owner[d]!) || !this.canLink(owner[c]!, owner[b]!)) continue;
      this.join(a, d);
      this.join(c, b);
    }
    for (let last = weights.length - 1; last > 0; last--) {
      const drawn = uniformInt(random, 0, last);
      const weight = weights[drawn]!;
      weights[drawn] = weights[last]!;
      weights[last] = weight;
    }
  }

  private join(a: number, b: number): void {
    this.partner[a] = b;
    this.partner[b] = a;
  }

  private canLink(one: number, other: number): boolean {
    const { firstEnd, owner, partner } = this;
    // Only the shorter list of partners is searched, which keeps hubs cheap.
    if (firstEnd[one + 1]! - firstEnd[one]! > firstEnd[other + 1]! - firstEnd[other]!) return this.canLink(other, one);
    for (let end = firstEnd[one]!; end < firstEnd[one + 1]!; end++) if (owner[partner[end]!] === other) return false;
    return one !== other;
  }
}
