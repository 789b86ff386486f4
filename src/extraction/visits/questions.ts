/** Each stage of reading a trip asks the model to score candidates. Training answers the same questions from labels. */

export const TASKS = ['entity', 'status', 'parent', 'untimed', 'turn', 'next'] as const;
export type Task = (typeof TASKS)[number];

export type Feature = number | boolean;

export interface Candidate {
  /** The two mentions whose words the model reads. They are the same where only one matters. */
  mentions: [number, number];
  features: Feature[];
}

/** For each question and each of its candidates, the model's outputs. `groups` gives each mention's entity so far. */
export type Ask<Asked extends Candidate = Candidate> = (
  task: Task,
  questions: Asked[][],
  groups: number[],
) => Promise<number[][][]>;

export function oneHot<Value>(value: Value, values: readonly Value[]): boolean[] {
  return values.map((other) => other === value);
}

/** Which of the limits a number stays under. */
export function under(value: number, limits: number[]): boolean[] {
  return limits.map((limit) => value < limit);
}

/** A count on a scale that stays near 1, also in a book. */
export function scaled(count: number): number {
  return Math.min(1.5, Math.log1p(count) / 4);
}

/** The candidate for "none of these". It has the features that all share, and zeros for the rest. */
export function withNone(mention: number, shared: Feature[], others: Candidate[]): Candidate[] {
  const padding = others[0]!.features.map(() => 0);
  return [
    { mentions: [mention, mention], features: [1, ...shared, ...padding] },
    ...others.map((other) => ({ ...other, features: [0, ...shared, ...other.features] })),
  ];
}

/** The probability of each candidate, from its first output. */
export function softmax(outputs: number[][]): number[] {
  const highest = Math.max(...outputs.map(([score]) => score!));
  const weights = outputs.map(([score]) => Math.exp(score! - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
