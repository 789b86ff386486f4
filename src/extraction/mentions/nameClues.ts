import { parseName, type PersonName } from '../../domain/names';
import { singleSpaced } from '../../domain/text';
import type { Word } from '../words';
import { spanOf, type Mention } from './mention';

export type Sex = 'female' | 'male';

/** What a name and the words around it say about whose it is. */
export interface NameClues {
  mention: Mention;
  written: string;
  name: PersonName;
  /** From a title such as "Mrs". */
  sex: Sex | undefined;
  /** It is given as another name of the subject. */
  isAlias: boolean;
  /** It is given as the name of someone's relative. */
  isRelative: boolean;
}

const INTRODUCES_ALIAS = /\b(?:born|née|nee|known as|name|pseudonym|or|also|called|styled|later)[\s,:"“]*$/i;
export const INTRODUCES_RELATIVE =
  /\b(?:(?:son|daughter|child|grandson|nephew|father) of|born [^.]* to|(?:his|her|their|my) (?:\w+ ){0,2}(?:father|son|grandfather|grandson|uncle|nephew|cousin|brother|sister|mother|daughter|wife|husband),?(?: was)?) (?:the )?(?:(?:Sir|Dr\.?|Rev\.?) )?$/i;
export const IS_BORN = /^(?: \([^)]*\))?,? was born\b/;
const SEXED_TITLE = /^(?:(Mrs|Miss|Ms|Lady|Madame|Mme|Dame)|Mr|Sir|Lord)\.? /;

/** The sex that most of a text's pronouns have, if clearly most do. */
export function prevailingSex(words: Word[]): Sex | undefined {
  const count = (pattern: RegExp): number => words.filter(({ text }) => pattern.test(text)).length;
  const [female, male] = [count(/^(?:she|her)$/i), count(/^(?:he|his|him)$/i)];
  return female > 2 * male ? 'female' : male > 2 * female ? 'male' : undefined;
}

/** `order` counts the document's names from 0. */
export function nameClues(mention: Mention, order: number, title: PersonName, words: Word[], text: string): NameClues {
  const span = spanOf(mention, words, text);
  const before = singleSpaced(text.slice(Math.max(0, span.start - 60), span.start));
  const after = singleSpaced(text.slice(span.end, span.end + 60));
  const name = parseName(span.text);
  const bare = singleSpaced(span.text);
  const titled = (/\b\w+\.? $/.exec(before)?.[0] ?? '') + bare;
  const honorific = SEXED_TITLE.exec(bare) ?? SEXED_TITLE.exec(titled);

  const sharesWord = name.words.some((word) => title.words.includes(word));
  const sharesSurname = name.words.at(-1) === title.words.at(-1);
  const isRelative = INTRODUCES_RELATIVE.test(before) && !(sharesSurname && name.words.length === 1);
  const opensLead =
    order === 0 &&
    !isRelative &&
    (name.words.includes(title.words[0]!) || (mention.first < 3 && (sharesWord || /^ ?\(/.test(after))));
  const inLead = words[mention.first]!.sentence === 0 && (opensLead || INTRODUCES_ALIAS.test(before));
  // A biography's first paragraphs often start again from a fuller or a familiar name.
  const opensParagraph = words[mention.first]!.paragraph !== words[mention.first - 1]?.paragraph;
  const isVariant =
    (sharesWord && IS_BORN.test(after)) || (sharesSurname && name.words[0]?.[0] === title.words[0]?.[0]);
  const restates =
    opensParagraph &&
    order < 8 &&
    isVariant &&
    !honorific &&
    (!name.generation || name.generation === title.generation);
  return {
    mention,
    // "Mrs Smith" and "Mrs John Smith" need their title to differ from the man's name.
    written: honorific && (sharesSurname || name.words.length === 1) ? honorific.input : bare,
    name,
    sex: honorific ? (honorific[1] ? 'female' : 'male') : undefined,
    isAlias: title.words.length > 0 && (inLead || restates),
    isRelative,
  };
}
