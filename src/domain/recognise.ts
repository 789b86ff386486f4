/** Finds what a user corrected in a later reading of the document, whose offsets, spans and names may all differ. */
import type { AnyFact } from './correction';
import type { PersonSpan, Span } from './facts';
import { abbreviates, fold, parseName } from './names';
import { peopleOf } from './tellings';

type Named = Pick<PersonSpan, 'name' | 'link'>;

export function mayBeOnePerson(one: Named, other: Named): boolean {
  if (one.link && one.link === other.link) return true;
  const [a, b] = [parseName(one.name), parseName(other.name)];
  return one.name === other.name || (a.generation === b.generation && (abbreviates(a, b) || abbreviates(b, a)));
}

/** The fact's people in the order of the anchor's, if they are the same. */
export function alignPeople(anchor: AnyFact, fact: AnyFact, same = mayBeOnePerson): PersonSpan[] | undefined {
  const [wanted, people] = [peopleOf(anchor), peopleOf(fact)];
  return [people, people.toReversed()].find(
    (order) => order.length === wanted.length && order.every((person, at) => same(person, wanted[at]!)),
  );
}

function typeOf(fact: AnyFact): string | undefined {
  return 'activity' in fact ? fact.activity : undefined;
}

function isSameClaim(anchor: AnyFact, fact: AnyFact): boolean {
  return (
    typeOf(anchor) === typeOf(fact) &&
    (anchor.time?.value ?? null) === (fact.time?.value ?? null) &&
    anchor.place.id === fact.place.id
  );
}

/** The same words of the same sentence, whatever a model makes of them. */
function isSameWords(anchor: AnyFact, fact: AnyFact): boolean {
  const [then, now] = [anchor.evidence, fact.evidence];
  const [within, around] = [now.text.indexOf(then.text), then.text.indexOf(now.text)];
  if (!then.text || !now.text || (within < 0 && around < 0)) return false;
  const shift = now.start - then.start + (within < 0 ? -around : within);
  const agree = (old: Span, span: Span): boolean =>
    old.start >= then.start && old.end <= then.end
      ? old.start + shift < span.end && span.start < old.end + shift
      : fold(old.text) === fold(span.text);
  const isSameTime = anchor.time && fact.time ? agree(anchor.time, fact.time) : typeOf(anchor) === typeOf(fact);
  return isSameTime && agree(anchor.place, fact.place);
}

/** The candidates that tell what the anchor told. A looser likeness counts only where no closer one is found. */
export function recognise<Candidate extends { original: AnyFact }>(anchor: AnyFact, all: Candidate[]): Candidate[] {
  const named = (fact: AnyFact): boolean => Boolean(alignPeople(anchor, fact, (a, b) => a.name === b.name));
  const likenesses: ((fact: AnyFact) => unknown)[] = [
    (fact) => named(fact) && isSameClaim(anchor, fact),
    (fact) => named(fact) && isSameWords(anchor, fact),
    // "Curie" may have become "Pierre Curie", unless the document still has both.
    (fact) => renamed(fact) && (isSameClaim(anchor, fact) || isSameWords(anchor, fact)),
  ];
  const names = new Set(all.flatMap(({ original }) => peopleOf(original).map(({ name }) => name)));
  const renamed = (fact: AnyFact): unknown =>
    alignPeople(
      anchor,
      fact,
      (now, then) => now.name === then.name || (!names.has(then.name) && mayBeOnePerson(now, then)),
    );
  for (const isLike of likenesses) {
    const found = all.filter(({ original }) => original.correctionId === anchor.correctionId && isLike(original));
    if (found.length) return found;
  }
  return [];
}

/** The fact with its spans where this text has them. A span that the text no longer has becomes empty. */
export function relocate(fact: AnyFact, text: string): AnyFact {
  const { evidence } = fact;
  const at = text.startsWith(evidence.text, evidence.start) ? evidence.start : text.indexOf(evidence.text);
  const move = <Kind extends Span>(span: Kind): Kind => {
    const start = span.start + at - evidence.start;
    const isThere = at >= 0 && start >= 0 && span.text && text.startsWith(span.text, start);
    const empty = Math.max(0, at);
    return isThere
      ? { ...span, start, end: start + span.text.length }
      : { ...span, text: '', start: empty, end: empty };
  };
  const moved = { evidence: move(evidence), place: move(fact.place), time: fact.time && move(fact.time) };
  return 'people' in fact
    ? { ...fact, ...moved, people: [move(fact.people[0]), move(fact.people[1])] }
    : { ...fact, ...moved, person: move(fact.person) };
}
