import { singleSpaced } from '../../domain/text';
import type { Network } from '../network';
import { readWords } from '../reading';
import type { Word } from '../words';
import { spanOf } from './mention';
import { INTRODUCES_RELATIVE, IS_BORN } from './nameClues';

const OPENING_WORDS = 60;
// As a dictionary of biography opens: "DARWIN, CHARLES ROBERT (1809–1882)".
const SURNAME_FIRST =
  /^(\p{Lu}[\p{L}'’-]+), (?!(?:Jr|Sr)\b)(\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){0,4}) ?\([^)]*\d{3}/mu;

function withoutShouting(name: string): string {
  return name.replace(/(?<!\p{L})(?![IVX]+\b)\p{Lu}{2,}(?!\p{L})/gu, (word) => word[0]! + word.slice(1).toLowerCase());
}

/** The subject of a text with no title, or '' if it speaks of someone before it names anyone. */
export async function leadingName(network: Network, words: Word[], text: string): Promise<string> {
  const opening = words.slice(0, OPENING_WORDS);
  const [, surname, given] = SURNAME_FIRST.exec(text.slice(0, opening.at(-1)?.end)) ?? [];
  if (surname) return withoutShouting(`${given} ${surname}`);

  const speaks = opening.findIndex(
    (word, at) => /^s?he$/i.test(word.text) || (word.text === 'I' && /^\p{Ll}/u.test(opening[at + 1]?.text ?? '')),
  );
  const names = (await readWords(network, '', opening)).tagged
    .filter(({ kind, first }) => kind === 'name' && (speaks < 0 || first < speaks))
    .map((mention) => spanOf(mention, words, text))
    .filter(({ start }) => !/\bby\s+$/i.test(text.slice(0, start)) && !INTRODUCES_RELATIVE.test(text.slice(0, start)));
  const isIntroduced = ({ end }: { end: number }): boolean =>
    IS_BORN.test(text.slice(end, end + 80)) || /^ \([^)]*\d{3}/.test(text.slice(end, end + 80));
  // A heading may give a shorter name than the sentence that introduces the person.
  const first = names[0]?.text.split(/\s/).at(-1)!.toLowerCase();
  const chosen =
    names.find(
      (name) => isIntroduced(name) && !names[0]!.text.includes(' ') && name.text.toLowerCase().includes(first!),
    ) ?? names[0];
  return withoutShouting(singleSpaced(chosen?.text ?? ''));
}
