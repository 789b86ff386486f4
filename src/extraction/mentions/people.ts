import { groupBy, maxBy } from '../../domain/collections';
import { abbreviates, parseName, withoutQualifier, type PersonName } from '../../domain/names';
import type { Word } from '../words';
import type { Mention } from './mention';
import { nameClues, prevailingSex, type NameClues, type Sex } from './nameClues';

/** The document's subject is always its first person. */
export const SUBJECT = 0;

interface Person {
  index: number;
  name: string;
  link?: string;
  sex: Sex | undefined;
  aliases: PersonName[];
  /** The first word of each of their names so far. */
  positions: number[];
}

// Enough to choose between relatives, and a bound on the work for a book.
const RECENT_NAMES = 50;
/** How many people who share a word of their names are compared, so that a family register takes linear time. */
const MAX_BEARERS = 100;
/** In words. Further from a linked stranger, a given name alone is more likely someone else's. */
const NEARBY = 100;

/** Whether `name` is `known` with middle names added. */
function expands(name: PersonName, known: PersonName): boolean {
  return (
    known.words.length > 1 &&
    name.words[0] === known.words[0] &&
    name.generation === known.generation &&
    abbreviates(known, name)
  );
}

/** A link says who someone is everywhere, so joining a linked person takes more than joining a mere name. */
function mayBeLinked({ mention, name }: NameClues, person: Person, title: PersonName): boolean {
  const fits = person.aliases.filter((alias) => abbreviates(name, alias));
  if (!fits.length) return false;
  const isSurname = fits.some(({ words }) => words.at(-1) === name.words.at(-1));
  const isKin = person.aliases.some(({ words }) => words.at(-1) === title.words.at(-1));
  const isNear = person.positions.slice(-RECENT_NAMES).some((at) => Math.abs(at - mention.first) < NEARBY);
  return name.words.length > 1 || isSurname || isKin || isNear;
}

function mayBe(clues: NameClues, person: Person, title: PersonName): boolean {
  const { name, sex, isRelative } = clues;
  if (sex && person.sex && sex !== person.sex) return false;
  if (person.index === SUBJECT) return !isRelative && person.aliases.some((alias) => abbreviates(name, alias));
  if (person.link) return mayBeLinked(clues, person, title);
  return person.aliases.some((alias) => abbreviates(name, alias) || expands(name, alias));
}

/** Higher for the likelier bearer: a relative known by just this name, the subject, one of the stated sex, the nearest. */
function likelihood({ mention, name, sex, written }: NameClues, person: Person): number {
  if (person.index === SUBJECT) return 2;
  if (name.words.length > 1 && person.name === written) return 3;
  const distances = person.positions.slice(-RECENT_NAMES).map((at) => (at < mention.first ? mention.first - at : at));
  return Number(Boolean(sex) && sex === person.sex) + 1 / (2 + Math.min(...distances));
}

/** Sets `person` on each name and `link` on each of a linked person, and returns the people's fullest names. */
export function groupPeople(
  subject: string,
  mentions: Mention[],
  words: Word[],
  text: string,
  page?: string,
): string[] {
  const people: Person[] = [];
  const byWord = new Map<string, Set<Person>>();
  const addBearer = (word: string, person: Person): void => {
    const bearers = (byWord.get(word) ?? new Set<Person>()).add(person);
    if (bearers.size > MAX_BEARERS) bearers.delete([...bearers].find(({ index }) => index !== SUBJECT)!);
    byWord.set(word, bearers);
  };
  const addAlias = (person: Person, alias: PersonName): void => {
    if (person.aliases.length >= RECENT_NAMES || person.aliases.some((known) => abbreviates(alias, known))) return;
    person.aliases.push(alias);
    for (const word of alias.words) addBearer(word, person);
  };
  const addPerson = (name: string, sex: Sex | undefined): Person =>
    people[people.push({ index: people.length, name, sex, aliases: [], positions: [] }) - 1]!;

  const title = parseName(subject);
  const subjectPerson = addPerson(subject, prevailingSex(words));
  addAlias(subjectPerson, title);
  // "Anne of Cleves" and "John Hay, 2nd Marquess" also go by the part before the style.
  subjectPerson.aliases.push(parseName(subject.split(/,| of /)[0]!));

  subjectPerson.link = page;
  const byLink = new Map(page ? [[page, subjectPerson]] : []);
  const linkedPerson = ({ written, name, sex, isAlias }: NameClues, link: string): Person => {
    const own = withoutQualifier(link);
    const isSubject = !subjectPerson.link && (isAlias || link === subject);
    const person =
      byLink.get(link) ??
      (isSubject ? subjectPerson : addPerson(abbreviates(name, parseName(own)) ? own : written, sex));
    if (person !== subjectPerson && person.name === withoutQualifier(subject)) person.name = link;
    person.link = link;
    byLink.set(link, person);
    addAlias(person, parseName(own.split(',')[0]!));
    return person;
  };

  const names = mentions
    .filter(({ kind }) => kind === 'name')
    .map((mention, order) => nameClues(mention, order, title, words, text));
  // Linked and full names come first, so that a short one can fit a name that the text gives later.
  const rank = ({ isAlias, name, mention }: NameClues): number =>
    isAlias ? 0 : mention.link ? 1 : name.words.length > 1 ? 2 : 3;
  for (const clues of names.sort((a, b) => rank(a) - rank(b))) {
    const { mention, written, name, sex, isAlias } = clues;
    const bearers = [...(byWord.get(name.words.at(-1)!) ?? [])].filter((person) => mayBe(clues, person, title));
    const known = mention.link
      ? linkedPerson(clues, mention.link)
      : isAlias
        ? subjectPerson
        : maxBy(bearers, (person) => likelihood(clues, person));
    const person = known ?? addPerson(written === subject ? `${written} (relative)` : written, sex);
    if (person !== subjectPerson && !person.link && name.words.length > parseName(person.name).words.length)
      person.name = written;
    person.sex ??= sex;
    addAlias(person, name);
    person.positions.push(mention.first);
    mention.person = person.index;
  }
  for (const { mention } of names) mention.link = people[mention.person!]!.link;
  // Facts know people by name, so namesakes whom links tell apart go by their titles.
  const namesakes = groupBy(people, ({ name }) => name);
  return people.map(({ index, name, link }) => {
    if (index === SUBJECT || !link || namesakes.get(name)!.length === 1) return name;
    return link === subject ? `${link} (relative)` : link;
  });
}
