import { foldedWords, parseName } from '../../domain/names';

/** The opening names its subject in every way before the verb, and relatives only after it. */
const NAMING = /^.{0,400}?(?= (?:was|is) )/;
const WIFE = /^(?:Mrs|Madame|Mme)\b/;

/** Of the titles that redirect to a biography, those that are its subject's names. Others may be people told of in it. */
export function ownTitles(titles: string[], pageTitle: string, text: string): string[] {
  const known = foldedWords(`${pageTitle} ${NAMING.exec(text)?.[0] ?? ''}`);
  const isKnown = (word: string): boolean =>
    known.some((other) => other === word || (word.length === 1 && other.startsWith(word)));
  return titles.filter((title) => {
    const { words, generation } = parseName(title);
    return (
      [...words, ...(generation ? [generation] : [])].every(isKnown) &&
      // "John Marr" on the page of John Marr Jr. may be his father.
      [generation, undefined].includes(parseName(pageTitle).generation) &&
      !WIFE.test(title)
    );
  });
}
