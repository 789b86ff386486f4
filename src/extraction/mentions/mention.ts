import type { Span } from '../../domain/facts';
import type { Word } from '../words';

/** What the tagger finds, in the order of its outputs. */
export const TAGGED_KINDS = ['name', 'time', 'place'] as const;

export interface Mention {
  /** A reference is a pronoun or a noun such as "couple", which the model resolves to people. */
  kind: (typeof TAGGED_KINDS)[number] | 'reference';
  /** Indices of its first and last word in the document. */
  first: number;
  last: number;
  /** For a name: its index among the document's people. */
  person?: number;
  /** For a name or a place: the Wikipedia title that the document links it to. */
  link?: string;
}

export function spanOf(
  { first, last, link }: Pick<Mention, 'first' | 'last' | 'link'>,
  words: Word[],
  text: string,
): Span {
  const [start, end] = [words[first]!.start, words[last]!.end];
  return { text: text.slice(start, end), start, end, ...(link && { link }) };
}

const REFERENCE = /^(?:he|she|they|him|her|them|his|their|couple|pair|family|wife|husband|parents|father|mother)$/i;

/** The tagged mentions, which must not overlap, and the references between them, in text order. */
export function withReferences(tagged: Mention[], words: Word[]): Mention[] {
  const startingAt = new Map(tagged.map((mention) => [mention.first, mention]));
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; at++) {
    const mention = startingAt.get(at);
    if (mention) {
      mentions.push(mention);
      at = mention.last;
    } else if (REFERENCE.test(words[at]!.text)) {
      mentions.push({ kind: 'reference', first: at, last: at });
    }
  }
  return mentions;
}
