import { encoderInput, nameWords, slotShift } from './encoder/encoderInput';
import { cutWindows, type Window } from './encoder/windows';
import { decodeTags } from './mentions/decodeTags';
import type { Mention } from './mentions/mention';
import { rowOf, type EncodedWindow, type Network } from './network';
import type { Parse } from './trajectories/syntaxPaths';
import type { Word } from './words';

/** About 200 MB. The states of later windows are computed again when needed. */
const WINDOWS_KEPT = 500;

/** A text after its one pass through the encoder. */
export interface Reading {
  name: Word[];
  words: Word[];
  windows: Window[];
  /** Of the first windows only, if the text is a book. */
  encoded: EncodedWindow[];
  tagged: Mention[];
  parse: Parse;
}

export async function readWords(
  network: Network,
  subject: string,
  words: Word[],
  maxPieces?: number,
): Promise<Reading> {
  const name = nameWords(subject);
  const windows = cutWindows(words, maxPieces);
  const encoded: EncodedWindow[] = [];
  const tags: Float32Array[] = [];
  const parse: Parse = { heads: [], verbs: [] };
  for (const window of windows) {
    const output = await network.encode(encoderInput(name, words, window));
    const shift = slotShift(name, window);
    const [heads, verbs] = [rowOf(output.heads, 0), rowOf(output.verbs, 0)];
    for (let word = window.own; word < window.to; word++) {
      tags.push(rowOf(output.tags, word + shift));
      parse.heads.push(heads[word + shift]! - shift);
      parse.verbs.push(verbs[word + shift] === 1);
    }
    if (encoded.length < WINDOWS_KEPT) encoded.push(output);
  }
  return { name, words, windows, encoded, tagged: decodeTags(tags, words), parse };
}
