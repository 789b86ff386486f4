import { abbreviates, parseName, type PersonName } from '../../domain/names';
import type { Word } from '../words';
import { spanOf, type Mention } from './mention';

/** The document's subject is always its first person. */
export const SUBJECT = 0;

interface Person {
  index: number;
  name: string;
  aliases: PersonName[];
  /** The first word of each of their names so far. */
  positions: number[];
}

const INTRODUCES_ALIAS = /\b(?:born|née|nee|known as|name|pseudonym|or|also|called|styled|later)[\s,:"“]*$/i;
const INTRODUCES_RELATIVE =
  /\b(?:(?:son|daughter|child|grandson|nephew|father) of|born [^.]* to|(?:his|her|their) (?:\w+ ){0,2}(?:father|son|grandfather|grandson|uncle|nephew|cousin|brother|sister|mother|daughter),?(?: was)?) (?:the )?(?:(?:Sir|Dr\.?|Rev\.?) )?$/i;
const IS_BORN = /^(?: \([^)]*\))?,? was born\b/;

/**
 * Sets `person` on each name, and returns the people's fullest names. A short name goes to the
 * subject if it can, else to the nearest fuller name that it fits.
 */
export function groupPeople(subject: string, mentions: Mention[], words: Word[], text: string): string[] {
  const people: Person[] = [];
  const byWord = new Map<string, Set<Person>>();
  const addAlias = (person: Person, alias: PersonName): void => {
    if (person.aliases.some((known) => abbreviates(alias, known))) return;
    person.aliases.push(alias);
    for (const word of alias.words) byWord.set(word, (byWord.get(word) ?? new Set<Person>()).add(person));
  };
  const addPerson = (name: string): Person =>
    people[people.push({ index: people.length, name, aliases: [], positions: [] }) - 1]!;

  const title = parseName(subject);
  const subjectPerson = addPerson(subject);
  addAlias(subjectPerson, title);
  // "Anne of Cleves" and "John Hay, 2nd Marquess" also go by the part before the style.
  subjectPerson.aliases.push(parseName(subject.split(/,| of /)[0]!));

  const names = mentions
    .filter((mention) => mention.kind === 'name')
    .map((mention, order) => {
      const span = spanOf(mention, words, text);
      const before = text.slice(Math.max(0, span.start - 60), span.start);
      const after = text.slice(span.end, span.end + 60);
      const name = parseName(span.text);
      const sharesWord = name.words.some((word) => title.words.includes(word));
      const sharesSurname = name.words.at(-1) === title.words.at(-1);
      const opensLead =
        order === 0 &&
        (name.words.includes(title.words[0]!) || (mention.first < 3 && (sharesWord || /^\s*\(/.test(after))));
      const inLead = words[mention.first]!.sentence === 0 && (opensLead || INTRODUCES_ALIAS.test(before));
      // A biography's first paragraphs often start again from a fuller or a familiar name.
      const opensParagraph = words[mention.first]!.paragraph !== words[mention.first - 1]?.paragraph;
      const sharesInitial = name.words[0]?.[0] === title.words[0]?.[0] && name.generation === title.generation;
      const restates =
        opensParagraph && order < 8 && ((sharesWord && IS_BORN.test(after)) || (sharesSurname && sharesInitial));
      return {
        mention,
        written: span.text.replace(/\s+/g, ' '),
        name,
        isAlias: subject !== '' && (inLead || restates),
        isRelative: INTRODUCES_RELATIVE.test(before) && !(sharesSurname && name.words.length === 1),
      };
    });
  const rank = ({ isAlias, name }: (typeof names)[number]): number => (isAlias ? 0 : name.words.length > 1 ? 1 : 2);

  for (const { mention, written, name, isAlias, isRelative } of names.sort((a, b) => rank(a) - rank(b))) {
    const fits = (person: Person): boolean =>
      !(isRelative && person === subjectPerson) &&
      person.aliases.some((alias) => abbreviates(name, alias) || (person !== subjectPerson && expands(name, alias)));
    const distance = (person: Person): number =>
      person === subjectPerson
        ? -1
        : person.positions.reduce(
            (least, at) => Math.min(least, at < mention.first ? mention.first - at : at),
            Infinity,
          );
    const [nearest] = [...(byWord.get(name.words.at(-1)!) ?? [])]
      .filter(fits)
      .sort((a, b) => distance(a) - distance(b));

    const person = isAlias
      ? subjectPerson
      : (nearest ?? addPerson(written === subject ? `${written} (relative)` : written));
    if (person !== subjectPerson && name.words.length > parseName(person.name).words.length) person.name = written;
    addAlias(person, name);
    person.positions.push(mention.first);
    mention.person = person.index;
  }
  return people.map((person) => person.name);
}

/** Whether `name` is `known` with middle names added. */
function expands(name: PersonName, known: PersonName): boolean {
  return (
    known.words.length > 1 &&
    name.words[0] === known.words[0] &&
    name.generation === known.generation &&
    abbreviates(known, name)
  );
}
