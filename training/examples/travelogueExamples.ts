import { STATUSES } from '../../src/domain/trip';
import type { LabelledTravelogue } from '../../src/evaluation/labels';
import { wordRange } from '../../src/evaluation/wordRange';
import { cutWindows } from '../../src/extraction/encoder/windows';
import { buildScenes } from '../../src/extraction/scene';
import { splitWords } from '../../src/extraction/words';
import { wordExample, type Example } from './example';
import type { Teacher } from './labelled';
import { tagsOf, teacherMentions, teacherParse, withoutOverlaps } from './wordLabels';

export type Travelogue = LabelledTravelogue & { id: string };

/** A side task. It shows the encoder older and looser prose than Wikipedia's, and whether a place was visited. */
export function travelogueExamples({ text, mentions }: Travelogue, teacher: Teacher): Example[] {
  const words = splitWords(text);
  const windows = cutWindows(words);
  const visitTags = words.map(() => 0);
  for (const mention of mentions) {
    const { first, last } = wordRange(words, mention);
    const beginning = 1 + 2 * STATUSES.indexOf(mention.status);
    visitTags.fill(beginning + 1, first, last + 1)[first] = beginning;
  }
  const parse = teacherParse(teacher, words);
  const tags = tagsOf(withoutOverlaps(teacherMentions(teacher, words, text)), words);
  return buildScenes([], words, windows, [], parse).map((scene, index) => wordExample([], words, windows[index]!, scene, { tags, parse, visitTags }));
}
