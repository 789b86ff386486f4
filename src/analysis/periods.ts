import { groupBy } from '../domain/collections';
import type { Cohort } from './parameters';
import type { Onset } from './rows';

export interface Period {
  from: number;
  to: number;
}

/** Cuts time into periods, counted from the cohort's first year or else from year 0. */
export class Periods {
  private readonly seen = { from: Infinity, to: -Infinity };

  constructor(
    private readonly step: number,
    private readonly cohort: Pick<Cohort, 'from' | 'to'> = {},
  ) {}

  /** A number for the period that certainly holds this start. "The 1920s" lie in no period of five years. */
  of(onset: Onset | null): number | null {
    if (!onset) return null;
    if (!this.step) {
      this.seen.from = Math.min(this.seen.from, onset[0]);
      this.seen.to = Math.max(this.seen.to, onset[1]);
      return 0;
    }
    const origin = this.cohort.from ?? 0;
    const from = origin + Math.floor((onset[0] - origin) / this.step) * this.step;
    return onset[1] < from + this.step ? from : null;
  }

  /** What was gathered under the numbers from `of`, in order of time. */
  sorted<Value>(gathered: Map<number, Value>): [Period, Value][] {
    const { from = this.seen.from, to } = this.cohort;
    const years = (start: number): Period =>
      this.step
        ? { from: start, to: Math.min(start + this.step - 1, to ?? Infinity) }
        : { from, to: to ?? this.seen.to };
    return [...gathered].sort(([a], [b]) => a - b).map(([start, value]) => [years(start), value]);
  }

  /** The facts of each period. Those that lie in none are dropped. */
  split<Fact extends { onset: Onset | null }>(facts: Fact[]): [Period, Fact[]][] {
    const gathered = groupBy(facts, ({ onset }) => this.of(onset));
    gathered.delete(null);
    return this.sorted(gathered as Map<number, Fact[]>);
  }

  /** The facts that lie in a period. */
  dated<Fact extends { onset: Onset | null }>(facts: Fact[]): Fact[] {
    return facts.filter(({ onset }) => this.of(onset) !== null);
  }
}
