/** When a found fact counts as a labelled one. The rules are those by which the published figures are scored. */
import { groupBy } from '../domain/collections';
import type { Span } from '../domain/facts';
import { peopleOf, type LabelledFact } from './labels';

type Person = ReturnType<typeof peopleOf>[number];

function wordSet(text: string): string[] {
  const ascii = text
    .replace(/\(.*?\)/g, '')
    .normalize('NFKD')
    .replace(/\P{ASCII}/gu, '');
  const words = new Set(
    ascii
      .toLowerCase()
      .match(/\w+/g)
      ?.filter((word) => word !== 'the' && word !== 's'),
  );
  return words.size ? [...words].sort() : [text];
}

export function overlaps(a: Span, b: Span): boolean {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start) >= 0.4 * Math.max(a.end - a.start, b.end - b.start, 1);
}

function samePerson(a: Person, b: Person): boolean {
  const [few, many] = [wordSet(a.name), wordSet(b.name)].sort((x, y) => x.length - y.length) as [string[], string[]];
  const extra = many.filter((word) => !few.includes(word));
  if (many.length - extra.length < few.length || extra.length > 3 || extra.includes('jr') || extra.includes('sr'))
    return false;
  return !extra.length || few.length > 1 || overlaps(a, b);
}

export function firstYear({ time }: LabelledFact): string | undefined {
  return /-?[\dX]{4}/.exec(time?.value ?? '')?.[0];
}

function sameTime(label: LabelledFact, found: LabelledFact): boolean {
  if (!label.time || !found.time) return !label.time && !found.time;
  const [wanted, got] = [firstYear(label), firstYear(found)];
  if (!wanted) return overlaps(label.time, found.time);
  return wanted === got || (label.time.value!.includes('~') && Math.abs(Number(wanted) - Number(got)) <= 1);
}

export function samePlace(label: Span, found: Span): boolean {
  return overlaps(label, found) || wordSet(label.text).join() === wordSet(found.text).join();
}

/** A container is accepted for the place that it holds. */
export function coversPlace({ place }: LabelledFact, found: LabelledFact): boolean {
  return [place, ...(place.containers ?? [])].some((span) => samePlace(span, found.place));
}

function sameFact(label: LabelledFact, found: LabelledFact): boolean {
  const fits = (people: Person[]): boolean =>
    peopleOf(label).every((person, index) => samePerson(person, people[index]!));
  return (
    sameTime(label, found) && coversPlace(label, found) && (fits(peopleOf(found)) || fits(peopleOf(found).toReversed()))
  );
}

/** The tellings of each fact: those with the same people, year and place. */
export function distinctFacts<Told extends LabelledFact>(facts: Told[]): Told[][] {
  const keyOf = (fact: Told): string =>
    JSON.stringify([
      peopleOf(fact)
        .map(({ name }) => wordSet(name))
        .sort(),
      firstYear(fact) ?? fact.time?.start,
      wordSet(fact.place.text),
    ]);
  return [...groupBy(facts, keyOf).values()];
}

export interface Match<Label, Found> {
  found: Found[];
  /** Undefined for a false find. */
  label: Label[] | undefined;
}

/** Gives each found fact the first labelled one that it matches and that is still free. */
export function matchFacts<Label extends LabelledFact, Found extends LabelledFact>(
  labels: Label[][],
  found: Found[],
): Match<Label, Found>[] {
  const free = new Set(labels);
  return distinctFacts(found).map((tellings) => {
    const label = [...free].find((group) => group.some((one) => tellings.some((other) => sameFact(one, other))));
    if (label) free.delete(label);
    return { found: tellings, label };
  });
}
