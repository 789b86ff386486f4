import { groupBy, maxBy } from '../domain/collections';
import type { Fact } from '../domain/facts';
import type { Presence } from './findings';

/**
 * One fact is told at its most specific place. Drops each accepted item whose place only contains
 * that of another with the same key.
 */
export function mostSpecific<Item>(
  items: Item[],
  presenceOf: (item: Item) => Presence,
  keyOf: (item: Item) => string,
): Item[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => {
    const presences = group.map(presenceOf);
    const isInside = (inner: Presence, outer: Presence): boolean =>
      inner.containers.includes(outer.place) &&
      !(outer.containers.includes(inner.place) && outer.specific >= inner.specific);
    const kept = group.filter((_, index) => !presences.some((inner) => isInside(inner, presences[index]!)));
    return kept.length ? kept : group.slice(0, 1);
  });
}

/** A sentence tells a fact once, however often it names the place or the date. The result is in text order. */
export function onePerSentence<Told extends Fact>(facts: Told[], peopleOf: (fact: Told) => string): Told[] {
  const groups = groupBy(facts, (fact) =>
    JSON.stringify([peopleOf(fact), fact.time?.value, fact.place.id, fact.evidence.start]),
  );
  return [...groups.values()]
    .map((group) => maxBy(group, (fact) => fact.confidence)!)
    .sort((a, b) => a.evidence.start - b.evidence.start || a.place.start - b.place.start);
}
