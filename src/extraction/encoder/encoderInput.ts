import { withoutQualifier } from '../../domain/names';
import { splitWords, type Word } from '../words';
import type { Window } from './windows';
import { SEPARATOR_PIECE, START_PIECE, wordPieces } from './wordPieces';

/**
 * One window as the encoder takes it: a start mark, the subject's name, a separator, then the words.
 * Each of these has a slot, and the heads work on slots.
 */
export interface EncoderInput {
  pieces: number[];
  /** For each piece: its word's shape, whether that word is in the subject's name, and what it opens. */
  features: number[][];
  /** For each slot: its first piece. */
  slotPieces: number[];
  /** For each slot: its sentence within the window. The prefix is sentence 0. */
  slotSentences: number[];
}

const MAX_NAME_WORDS = 12;
// The encoder is uncased, so capitals reach it as shapes.
const SHAPES = [/^\p{Ll}/u, /^\p{Lu}$/u, /^\p{Lu}+$/u, /^\p{Lu}/u, /^\d{4}$/, /^\d{1,2}$/, /^\d/, /^\p{L}/u];
const OPENS = { nothing: 0, gluedWord: 1, word: 2, sentence: 3, paragraph: 4, document: 5 };

export function nameWords(subject: string): Word[] {
  return splitWords(withoutQualifier(subject)).slice(0, MAX_NAME_WORDS);
}

/** What to add to a word's index in the document to get its slot in this window. */
export function slotShift(name: Word[], window: Window): number {
  return name.length + 2 - window.from;
}

function opens(word: Word, previous: Word | undefined): number {
  if (!previous) return OPENS.document;
  if (word.paragraph !== previous.paragraph) return OPENS.paragraph;
  if (word.sentence !== previous.sentence) return OPENS.sentence;
  return word.start === previous.end ? OPENS.gluedWord : OPENS.word;
}

export function encoderInput(name: Word[], words: Word[], window: Window): EncoderInput {
  const input: EncoderInput = { pieces: [], features: [], slotPieces: [], slotSentences: [] };
  const inName = new Set(name.map((word) => word.text.toLowerCase()));
  const addSlot = (pieces: number[], text: string, opening: number, sentence: number): void => {
    const shape = SHAPES.findIndex((pattern) => pattern.test(text)) + 1;
    const named = Number(shape > 0 && inName.has(text.toLowerCase()));
    input.slotPieces.push(input.pieces.length);
    input.slotSentences.push(sentence);
    input.pieces.push(...pieces);
    input.features.push(...pieces.map((_, index) => [shape, named, index ? OPENS.nothing : opening]));
  };

  addSlot([START_PIECE], '', OPENS.nothing, 0);
  for (const word of name) addSlot(wordPieces(word.text), word.text, OPENS.word, 0);
  addSlot([SEPARATOR_PIECE], '', OPENS.nothing, 0);
  for (let at = window.from; at < window.to; at++) {
    const word = words[at]!;
    const sentence = word.sentence - words[window.from]!.sentence + 1;
    addSlot(wordPieces(word.text), word.text, opens(word, words[at - 1]), sentence);
  }
  return input;
}
