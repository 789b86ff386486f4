import { splitParagraphs } from './paragraphs';
import { sentenceBreaks } from './sentences';

export interface Word {
  text: string;
  /** Offsets in UTF-16 units. */
  start: number;
  end: number;
  sentence: number;
  paragraph: number;
}

// The encoder's own notion of a word: a run of letters and digits, or one other visible character.
const WORD = /[\p{L}\p{N}\p{M}][\p{L}\p{N}\p{M}\u00AD]*|[^\s\p{C}]/gu;
// Each fact keeps its sentence, so a text with no full stops must not be one.
const MAX_SENTENCE_WORDS = 200;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let offset = 0;
  let sentence = -1;
  let paragraph = -1;
  for (const part of splitParagraphs(text)) {
    const breaks = [0, ...sentenceBreaks(part)];
    let passed = 0;
    for (const { 0: word, index } of part.matchAll(WORD)) {
      if (passed === 0) paragraph++;
      if (index >= (breaks[passed] ?? Infinity) || words.at(-MAX_SENTENCE_WORDS)?.sentence === sentence) sentence++;
      while (index >= (breaks[passed] ?? Infinity)) passed++;
      words.push({ text: word, start: offset + index, end: offset + index + word.length, sentence, paragraph });
    }
    offset += part.length;
  }
  return words;
}
