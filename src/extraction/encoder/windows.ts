import type { Word } from '../words';
import { wordPieces } from './wordPieces';

/** A run of words that the encoder reads at once. Words before `own` repeat the previous window as context. */
export interface Window {
  from: number;
  own: number;
  to: number;
}

export const WINDOW_PIECES = 240;
const CONTEXT_PIECES = 70;

/** Packs whole paragraphs into windows. A paragraph that is too long is cut between sentences. */
export function cutWindows(words: Word[], maxPieces = WINDOW_PIECES): Window[] {
  const piecesBefore = [0];
  for (const word of words) piecesBefore.push(piecesBefore.at(-1)! + wordPieces(word.text).length);
  const size = (from: number, to: number): number => piecesBefore[to]! - piecesBefore[from]!;
  const startsSentence = (at: number): boolean => words[at]?.sentence !== words[at - 1]?.sentence;
  // A heading stays with the paragraph under it.
  const startsParagraph = (at: number): boolean =>
    at === words.length || (words[at]?.paragraph !== words[at - 1]?.paragraph && words[at - 1]?.text !== '=');

  const windows: Window[] = [];
  for (let own = 0; own < words.length; own = windows.at(-1)!.to) {
    let from = own;
    if (!startsParagraph(own)) {
      for (let at = own - 1; at >= 0 && size(at, own) <= CONTEXT_PIECES; at--) if (startsSentence(at)) from = at;
    }
    let [lastWord, lastSentence, lastParagraph] = [0, 0, 0];
    for (let at = own + 1; at <= words.length && size(from, at) <= maxPieces; at++) {
      lastWord = at;
      if (startsSentence(at)) lastSentence = at;
      if (startsParagraph(at)) lastParagraph = at;
    }
    windows.push({ from, own, to: lastParagraph || lastSentence || lastWord });
  }
  return windows;
}
