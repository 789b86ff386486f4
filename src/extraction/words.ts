import { splitParagraphs } from './paragraphs';
import { sentenceBreaks } from './sentences';
import { WORD } from './wordPattern';

export interface Word {
  text: string;
  /** Offsets in UTF-16 units. */
  start: number;
  end: number;
  sentence: number;
  paragraph: number;
}

// Each fact keeps its sentence, so a text with no full stops must not be one.
const MAX_EVIDENCE_WORDS = 200;
const MAX_EVIDENCE_LENGTH = 5000;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let offset = 0;
  let sentence = -1;
  let sentenceStart = 0;
  let paragraph = -1;
  for (const part of splitParagraphs(text)) {
    const breaks = [0, ...sentenceBreaks(part)];
    let passed = 0;
    for (const { 0: word, index } of part.matchAll(WORD)) {
      if (passed === 0) paragraph++;
      const [start, end] = [offset + index, offset + index + word.length];
      const isFull = words.at(-MAX_EVIDENCE_WORDS)?.sentence === sentence || end - sentenceStart > MAX_EVIDENCE_LENGTH;
      if (index >= (breaks[passed] ?? Infinity) || isFull) [sentence, sentenceStart] = [sentence + 1, start];
      while (index >= (breaks[passed] ?? Infinity)) passed++;
      words.push({ text: word, start, end, sentence, paragraph });
    }
    offset += part.length;
  }
  return words;
}
