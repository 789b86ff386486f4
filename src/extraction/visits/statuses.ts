import { maxBy } from '../../domain/collections';
import { meansVisited, STATUSES, type Status } from '../../domain/trip';
import { groupsOf } from './entities';
import { sortFeatures } from './features';
import type { Entity } from './journey';
import { scaled, softmax, type Ask, type Candidate } from './questions';

/** A false visit also breaks a true transition, so a visit must be more than likely. */
const LEAST_CHANCE_OF_VISIT = 0.6;
/** The model is too shy of rare statuses. These are their shares of the labels to the power -0.2. */
const BOOSTS = [1.13, 1.64, 1.76, 2.13, 2.63, 1.29];

/** The status of each mention, from its own words and those of the entity's other mentions. */
export async function judgeStatuses(entities: Entity[], ask: Ask): Promise<Status[]> {
  const questions: Candidate[][] = [];
  for (const { head, mentions } of entities) {
    mentions.forEach(({ index, place }, order) => {
      const features = [
        ...sortFeatures(head),
        !place,
        order === 0,
        order === mentions.length - 1,
        scaled(mentions.length),
      ];
      questions[index] = [{ mentions: [index, (mentions[order - 1] ?? mentions[order]!).index], features }];
    });
  }
  const answers = await ask('status', questions, groupsOf(entities));
  const chances = answers.map(([scores]) => softmax(scores!.map((score) => [score])));

  const statuses: Status[] = [];
  for (const { mentions } of entities) {
    const isVisited = mentions.some(({ index, confidence }) => {
      const [visit, plan] = chances[index]!;
      return confidence * (visit! + plan!) >= LEAST_CHANCE_OF_VISIT;
    });
    for (const { index } of mentions) {
      const [, likeliest] = maxBy(STATUSES.entries(), ([at]) => chances[index]![at]! * BOOSTS[at]!)!;
      statuses[index] = isVisited || !meansVisited(likeliest) ? likeliest : 'unknown_or_not';
    }
  }
  return statuses;
}
