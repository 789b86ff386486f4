import { ACTIVITY_TYPES, CATEGORY_OF, type ActivityType } from '../domain/taxonomy';
import { count, intervals, rates, rounded, share, type Rates } from './statistics';

/** `found` is undefined for a candidate that could not be judged. */
export interface Answer<Label> {
  label: Label;
  found: Label | undefined;
}

const isRight = <Label>({ label, found }: Answer<Label>): boolean => label === found;

function countsFor<Label>(answers: Answer<Label>[], wanted: Label): [hits: number, found: number, gold: number] {
  return [
    count(answers, (answer) => answer.label === wanted && isRight(answer)),
    count(answers, ({ found }) => found === wanted),
    count(answers, ({ label }) => label === wanted),
  ];
}

export function scoreActivities(answers: Answer<ActivityType>[]): object {
  const accuracies = (sample: Answer<ActivityType>[]): Record<string, number | null> => ({
    accuracy: share(sample, isRight),
    categoryAccuracy: share(sample, ({ label, found }) => found && CATEGORY_OF[found] === CATEGORY_OF[label]),
  });
  const types = ACTIVITY_TYPES.map((type) => [type, countsFor(answers, type)] as const).filter(
    ([, [, , gold]]) => gold,
  );
  return {
    ...accuracies(answers),
    macroF1: rounded(
      types.reduce((sum, [, [hits, found, gold]]) => sum + (2 * hits) / (found + gold), 0) / types.length,
    ),
    gold: answers.length,
    intervals: intervals(answers, accuracies),
    byActivity: Object.fromEntries(types.map(([type, counts]) => [type, rates(...counts)])),
  };
}

export function scoreYesOrNo(answers: Answer<boolean>[]): object {
  const ratesOf = (sample: Answer<boolean>[]): Rates => rates(...countsFor(sample, true));
  return {
    ...ratesOf(answers),
    accuracy: share(answers, isRight),
    intervals: intervals(answers, (sample) => ({ f1: ratesOf(sample).f1, accuracy: share(sample, isRight) })),
  };
}
