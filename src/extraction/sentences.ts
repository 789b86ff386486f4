import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

const nlp = winkNLP(model, ['sbd']);

/** A full stop after an initial or one of these ends no sentence, though wink-nlp may think so. */
const ABBREVIATION =
  /(?:^|[^\p{L}.])(?:\p{Lu}|c|ca|b|d|fl|v|vs|No|Nos|St|Ste|Mt|Ft|Lt|Col|Gen|Maj|Capt|Sgt|Rev|Hon|Prof|Dr|Mr|Mrs|Fr|Gov|Sen|Rep|Op|Vol)\.\s*$/u;

// Text copied from a page often loses the space between two sentences.
const LOST_SPACE = /(?<=[\p{Ll}\d]{2}\)?)\.(?=\p{Lu}\p{Ll})/gu;

/**
 * wink-nlp remembers every new word for ever and is quadratic in a word's length. It gets a text of
 * the same length in which all that cannot be an abbreviation is reduced to its shape.
 */
function skeleton(paragraph: string): string {
  return paragraph
    .replace(/\s/g, ' ')
    .replace(/\S{40,}/g, (run) => run.slice(0, 10).padEnd(run.length - 10) + run.slice(-10))
    .replace(/[^ -~“”‘’–—]/g, (letter) => (letter === letter.toLowerCase() ? 'x' : 'X'))
    .replace(/[A-Za-z]{7,}|[A-Za-z]{4,6}(?![A-Za-z.])/g, (word) => (word < 'a' ? 'X' : 'x').padEnd(word.length, 'x'))
    .replace(/\d/g, '1');
}

function spacedBreaks(paragraph: string): number[] {
  if (!/[.!?]/.test(paragraph.slice(0, -1))) return [];
  const text = skeleton(paragraph);
  const parsed = nlp.readDoc(text);
  let cursor = 0;
  const tokenStarts = parsed
    .tokens()
    .out()
    .map((token) => {
      const start = Math.max(cursor, text.indexOf(token, cursor));
      cursor = start + token.length;
      return start;
    });
  // eslint-disable-next-line @typescript-eslint/unbound-method -- wink-nlp takes its helpers by identity
  const spans = parsed.sentences().out(nlp.its.span) as number[][];
  return spans.slice(1).map(([first]) => tokenStarts[first!] ?? paragraph.length);
}

/** The offsets at which the second and later sentences of a paragraph start. */
export function sentenceBreaks(paragraph: string): number[] {
  const glued = [...paragraph.matchAll(LOST_SPACE)].map(({ index }) => index + 1);
  return [...spacedBreaks(paragraph), ...glued]
    .filter((start) => !ABBREVIATION.test(paragraph.slice(Math.max(0, start - 10), start)))
    .sort((a, b) => a - b);
}
