/** The encoder's own notion of a word: a run of letters and digits, or one other visible character. */
export const WORD = /[\p{L}\p{N}\p{M}][\p{L}\p{N}\p{M}\u00AD]*|[^\s\p{C}]/gu;
