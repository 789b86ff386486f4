import { nameWords } from '../../src/extraction/encoder/encoderInput';
import { cutWindows } from '../../src/extraction/encoder/windows';
import { withReferences } from '../../src/extraction/mentions/mention';
import { groupPeople } from '../../src/extraction/mentions/people';
import type { Network } from '../../src/extraction/network';
import { readWords } from '../../src/extraction/reading';
import { buildScenes } from '../../src/extraction/scene';
import { splitWords } from '../../src/extraction/words';
import { wordExample, type Example } from './example';
import { factLabels } from './factLabels';
import type { Biography, Teacher } from './labelled';
import { labelledMentions, tagsOf, teacherMentions, teacherParse, withoutOverlaps } from './wordLabels';

/**
 * Needs a teacher or an earlier model. With the model, the heads train on the mentions and the parse
 * that they will meet in use.
 */
export async function biographyExamples(document: Biography, teacher: Teacher | undefined, earlier: Network | undefined): Promise<Example[]> {
  const { title, text } = document;
  const [name, words] = [nameWords(title), splitWords(text)];
  const windows = cutWindows(words);
  const own = earlier && (await readWords(earlier, title, words));
  const labelled = labelledMentions(document, words);
  const taught = withoutOverlaps([...labelled, ...(teacher ? teacherMentions(teacher, words, text) : own!.tagged)]);
  const labels = { tags: tagsOf(taught, words), parse: teacher && teacherParse(teacher, words) };
  const mentions = withReferences(own ? withoutOverlaps([...labelled, ...own.tagged]) : taught, words);
  const names = groupPeople(title, mentions, words, text);

  return buildScenes(name, words, windows, mentions, own?.parse ?? labels.parse!).map((scene, index) => ({
    ...wordExample(name, words, windows[index]!, scene, labels),
    ...factLabels(document, words, mentions, names, scene),
    exhaustive: true,
  }));
}
