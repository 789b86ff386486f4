import { encoderInput, slotShift, type EncoderInput } from '../../src/extraction/encoder/encoderInput';
import type { Window } from '../../src/extraction/encoder/windows';
import type { Scene } from '../../src/extraction/scene';
import type { Word } from '../../src/extraction/words';
import type { FactLabels } from './factLabels';
import { IGNORED, type TeacherParse } from './wordLabels';

/** One window with its labels, as the trainer reads it. */
export interface Example extends EncoderInput, Pick<Scene, 'rows' | 'paths'>, FactLabels {
  /** For each slot: tag, dependency head, part of speech, relation and visit tag. */
  slotLabels: number[][];
  /** Whether a candidate with no label is false. */
  exhaustive: boolean;
}

/** Labels by word of the document. What is missing is not learnt from. */
export interface WordLabels {
  tags?: number[];
  parse?: TeacherParse;
  visitTags?: number[];
}

/** An example that says nothing yet. */
export function blankExample(input: EncoderInput, { rows, paths }: Scene): Example {
  const slotLabels = input.slotPieces.map(() => Array<number>(5).fill(IGNORED));
  return { ...input, rows, paths, slotLabels, exhaustive: false, triples: [], quadruples: [], actors: [], links: [], containers: [] };
}

export function wordExample(name: Word[], words: Word[], window: Window, scene: Scene, { tags, parse, visitTags }: WordLabels): Example {
  const example = blankExample(encoderInput(name, words, window), scene);
  const shift = slotShift(name, window);
  for (let word = window.from; word < window.to; word++) {
    const head = parse && parse.heads[word]! + shift;
    const isReachable = example.slotSentences[head ?? -1] === example.slotSentences[word + shift];
    const labels = [tags?.[word], isReachable ? head : IGNORED, parse?.partsOfSpeech[word], parse?.relations[word], visitTags?.[word]];
    example.slotLabels[word + shift] = labels.map((label) => label ?? IGNORED);
  }
  return example;
}
