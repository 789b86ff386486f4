import { ACTIVITY_TYPES, CATEGORY_OF, type ActivityType } from '../domain/taxonomy';
import { countsFor, intervals, isRight, macroF1, rates, share, type Answer, type Rates } from './statistics';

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
    macroF1: macroF1(answers),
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
