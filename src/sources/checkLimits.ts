import { LifepathsError } from '../domain/errors';
import { WORD } from '../extraction/wordPattern';

const MAX_WORDS = 500_000;
const MAX_SENTENCE_WORDS = 50_000;
const MAX_PARAGRAPH_NAMES = 50_000;
/** Names are counted by their capitals, since a refusal must not wait for the model. */
const NAME = /\p{Lu}[\p{L}'’]*(?: \p{Lu}[\p{L}'’]*){0,2}/gu;

function exceeds(text: string, pattern: RegExp, most: number): boolean {
  if (text.length <= most) return false;
  const matches = text.matchAll(pattern);
  for (let count = 0; count <= most; count++) if (matches.next().done) return false;
  return true;
}

/** Refuses what no real page holds. A line break ends a sentence and a paragraph here, so long lists and tables pass. */
export function checkLimits(text: string): void {
  const refuse = (what: string, mend: string): never => {
    throw new LifepathsError('TOO_LARGE', `${what}, which is the limit. ${mend}`);
  };
  text.split('\n').forEach((line, index) => {
    if (line.length <= Math.min(MAX_SENTENCE_WORDS, MAX_PARAGRAPH_NAMES)) return;
    const where = `line ${index + 1} of the text has`;
    if (exceeds(line, NAME, MAX_PARAGRAPH_NAMES))
      refuse(`${where} more than ${MAX_PARAGRAPH_NAMES} names`, 'Break it into paragraphs');
    if (line.split(/[.!?]/).some((sentence) => exceeds(sentence, WORD, MAX_SENTENCE_WORDS)))
      refuse(`${where} a sentence of more than ${MAX_SENTENCE_WORDS} words`, 'Break it into lines');
  });
  if (exceeds(text, WORD, MAX_WORDS))
    refuse(`the text has more than ${MAX_WORDS} words and punctuation marks`, 'Split it into several documents');
}
