import type { Network } from '../network';
import { readWords } from '../reading';
import type { Word } from '../words';
import { spanOf } from './mention';

const OPENING_WORDS = 60;

/** The subject of a text with no title: the first person it names, unless it has already spoken of someone else. */
export async function leadingName(network: Network, words: Word[], text: string): Promise<string> {
  const { tagged } = await readWords(network, '', words.slice(0, OPENING_WORDS));
  const name = tagged.find((mention) => mention.kind === 'name');
  if (!name || words.slice(0, name.first).some((word) => /^(?:s?he|his|her|I)$/i.test(word.text))) return '';
  return spanOf(name, words, text).text.replace(/\s+/g, ' ');
}
