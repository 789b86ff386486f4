import { groupBy, unique } from '../../domain/collections';
import type { Link } from '../../domain/document';
import { fold, parseName, withoutQualifier } from '../../domain/names';
import type { Word } from '../words';
import { spanOf, type Mention } from './mention';

/** Editors link "France" to its football team and "Lincoln" to his presidency. Such a page is not the one named. */
const OTHER_TOPIC =
  /^(?:\d{4}\b|(?:Lists?|(?:\w+ )?Battles?|Siege|Treaty|Presidency|Premiership|Death|Assassination|Murder|Trial|History|Cabinet|Government) of |(?!.*\bCommons|.*\bLords)House of )|\b(?:team|family|dynasty|season|election|ministry|administration|Olympics|Grand Prix|A?\.?F\.C\.)(?: \(.*\))?$|\((?:[^()]* )?(?:film|novel|play|opera|album|song|book|surname|name|disambiguation)\)$/;
/** What follows a given name in "Anne of Cleves", "Peter the Great" or "Henry V". */
const STYLE = /^(?:of|the|[IVX]+)$/;
/** A town's name after one of these, or before one, names an institution in it. */
const INSTITUTION =
  /^(?:University|College|School|Academy|Institute|Conservatory|Hospital|Cathedral|Abbey|Castle|Palace)$/;

type Stretch = Pick<Mention, 'first' | 'last'>;

/** What must agree between a link's words and a mention: "[[Perth, Scotland]]" links "Perth". */
function core(kind: Mention['kind'], text: string): string {
  const named = withoutQualifier(text.split(',')[0]!);
  return kind === 'name' ? parseName(named).words.join(' ') : fold(named).replace(/^the /, '');
}

/** The words of each link, up to a comma. Both lists are in text order. */
function stretchesOf(links: Link[], words: Word[]): (Stretch & { title: string })[] {
  let first = 0;
  return links.flatMap(({ start, end, title }) => {
    while (first < words.length && words[first]!.start < start) first++;
    let last = first - 1;
    while (words[last + 1] && words[last + 1]!.end <= end && !/[,(]/.test(words[last + 1]!.text)) last++;
    return last < first || OTHER_TOPIC.test(title) ? [] : { first, last, title };
  });
}

/** Whether the mentions inside a link are pieces of one name that fills it. */
function arePieces(pieces: Mention[], link: Stretch, words: Word[]): boolean {
  const [{ kind, first, last }] = pieces as [Mention];
  const own = words.slice(link.first, link.last + 1).map(({ text }) => text);
  if (kind === 'time' || own.some((word) => /\d/.test(word)) || !/^\p{Lu}/u.test(own[0]!)) return false;
  if (kind === 'name' && first === link.first && STYLE.test(words[last + 1]!.text)) return true;
  if (pieces.some((piece) => piece.kind !== kind)) return false;
  if (kind === 'place' && own.some((word) => INSTITUTION.test(word))) return true;
  const covered = pieces.reduce((sum, piece) => sum + piece.last - piece.first + 1, 0);
  return kind === 'name'
    ? pieces.at(-1)!.last === link.last && !own.includes('of')
    : covered > own.length / 2 && pieces.at(-1)!.last === link.last;
}

/** Gives names and places the titles that they link to, and mends those that the tagger cut short or ran together. */
export function linkMentions(tagged: Mention[], words: Word[], text: string, links: Link[] = []): Mention[] {
  if (!links.length) return tagged;
  const stretches = stretchesOf(links, words);
  const textOf = (stretch: Stretch): string => spanOf(stretch, words, text).text;
  const mentions: Mention[] = [];
  const waiting = tagged.toReversed();
  stretches.forEach((link, index) => {
    while (waiting.length && waiting.at(-1)!.last < link.first) mentions.push(waiting.pop()!);
    const pieces: Mention[] = [];
    while (waiting.length && waiting.at(-1)!.first <= link.last) pieces.push(waiting.pop()!);
    const [head, tail, next] = [pieces[0], pieces.at(-1), stretches[index + 1]];
    if (!head || !tail) return;
    const { kind } = head;
    if (tail.kind !== 'time' && next && next.last === tail.last && next.first > link.last && kind === 'name') {
      // Two linked names side by side are two people.
      waiting.push({ ...tail, first: next.first });
      pieces[pieces.length - 1] = { ...tail, last: link.last };
    }
    const { last } = pieces.at(-1)!;
    const [label, { title }] = [core(kind, textOf(link)), link];
    if (pieces.length === 1 && kind !== 'time' && core(kind, textOf(pieces[0]!)) === label) {
      mentions.push({ ...pieces[0]!, link: title });
    } else if (
      head.first >= link.first &&
      last <= link.last &&
      label === core(kind, title) &&
      arePieces(pieces, link, words)
    ) {
      mentions.push({ kind, first: link.first, last: link.last, link: title });
    } else if (pieces.length === 1 && kind === 'name' && head.first < link.first && last === link.last) {
      // As in "Field Marshal [[Douglas Haig]]".
      mentions.push({ ...pieces[0]!, link: title });
    } else mentions.push(...pieces);
  });
  mentions.push(...waiting.reverse());

  // Wikipedia links a name once. Its other mentions mean the same place, unless the page links it to two.
  const byLabel = groupBy(stretches, (link) => core('place', textOf(link)));
  const meant = new Map<string, string | undefined>();
  for (const [label, same] of byLabel) {
    const titles = unique(same.map(({ title }) => title));
    meant.set(label, titles.length === 1 ? titles[0] : titles.find((title) => fold(title) === label));
  }
  return mentions.map((mention) => {
    const link = mention.kind === 'place' && !mention.link && meant.get(core('place', textOf(mention)));
    return link ? { ...mention, link } : mention;
  });
}
