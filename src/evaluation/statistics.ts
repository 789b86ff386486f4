import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { unique } from '../domain/collections';

export interface Rates {
  precision: number;
  recall: number;
  f1: number;
  gold: number;
}

const RESAMPLES = 1000;

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export function rates(hits: number, found: number, gold: number): Rates {
  const ratio = (part: number, whole: number): number => rounded(part / Math.max(1, whole));
  return { precision: ratio(hits, found), recall: ratio(hits, gold), f1: ratio(2 * hits, found + gold), gold };
}

export function count<T>(items: T[], test: (item: T) => unknown): number {
  return items.filter(test).length;
}

/** Null for an empty list. */
export function share<T>(items: T[], test: (item: T) => unknown): number | null {
  return items.length ? rounded(count(items, test) / items.length) : null;
}

/** The 95% interval of each figure, by a seeded bootstrap over the units. */
export function intervals<Unit>(
  units: Unit[],
  figuresOf: (sample: Unit[]) => Record<string, number | null>,
): Record<string, number[]> {
  const random = xoroshiro128plus(1);
  const samples = Array.from({ length: RESAMPLES }, () =>
    figuresOf(units.map(() => units[uniformInt(random, 0, units.length - 1)]!)),
  );
  return Object.fromEntries(
    Object.keys(samples[0]!).map((name) => {
      const values = samples.flatMap((sample) => sample[name] ?? []).sort((a, b) => a - b);
      return [name, [0.025, 0.975].flatMap((tail) => values[Math.floor(tail * values.length)] ?? [])];
    }),
  );
}

/** `found` is undefined for a case that could not be judged. */
export interface Answer<Label> {
  label: Label;
  found: Label | undefined;
}

export const isRight = <Label>({ label, found }: Answer<Label>): boolean => label === found;

export function countsFor<Label>(answers: Answer<Label>[], wanted: Label): [hits: number, found: number, gold: number] {
  return [
    count(answers, (answer) => answer.label === wanted && isRight(answer)),
    count(answers, ({ found }) => found === wanted),
    count(answers, ({ label }) => label === wanted),
  ];
}

/** The mean F1 of the classes that the labels use. */
export function macroF1<Label>(answers: Answer<Label>[]): number {
  const classes = unique(answers.map(({ label }) => label)).map((wanted) => countsFor(answers, wanted));
  return rounded(
    classes.reduce((sum, [hits, found, gold]) => sum + (2 * hits) / (found + gold), 0) / Math.max(1, classes.length),
  );
}
