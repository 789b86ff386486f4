import { STATUSES, type Status } from '../../domain/trip';
import { groupsOf } from './entities';
import { sortFeatures } from './features';
import type { Entity } from './journey';
import { scaled, type Ask, type Candidate } from './questions';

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
  return answers.map(([scores]) => STATUSES[scores!.indexOf(Math.max(...scores!))]!);
}
