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
const WORD = /[\p{L}\p{N}\p{M}]+|[^\s\p{C}]/gu;
const PARAGRAPH_BREAK = /(\n[^\S\n]*\n)/;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let offset = 0;
  let sentence = -1;
  let paragraph = -1;
  for (const part of text.split(PARAGRAPH_BREAK)) {
    const breaks = [0, ...sentenceBreaks(part)];
    let passed = 0;
    for (const { 0: word, index } of part.matchAll(WORD)) {
      if (passed === 0) paragraph++;
      if (index >= (breaks[passed] ?? Infinity)) sentence++;
      while (index >= (breaks[passed] ?? Infinity)) passed++;
      words.push({ text: word, start: offset + index, end: offset + index + word.length, sentence, paragraph });
    }
    offset += part.length;
  }
  return words;
}
