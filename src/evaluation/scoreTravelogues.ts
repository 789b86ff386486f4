import { groupBy, maxBy } from '../domain/collections';
import { successors } from '../domain/visitingOrder';
import type { LabelledTravelogue } from './labels';
import { overlaps } from './matching';
import { count, macroF1, rates, share, type Rates } from './statistics';

export type Told = Pick<LabelledTravelogue, 'mentions' | 'visits'>;
export type Compared = [gold: Told, found: Told];
type Link = [from: string, to: string | null];

function matchMentions([gold, found]: Compared): {
  pairs: [Told['mentions'][number], Told['mentions'][number]][];
  missed: Told['mentions'];
} {
  const missed = [...gold.mentions];
  const pairs = found.mentions.flatMap((mention) => {
    const at = missed.findIndex((label) => overlaps(label, mention));
    return at < 0 ? [] : [[missed.splice(at, 1)[0]!, mention] as [typeof mention, typeof mention]];
  });
  return { pairs, missed };
}

/** Each labelled entity's name goes to the one found entity that has most of its mentions. */
function labelledNames(compared: Compared): (found: string) => string {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  const votes = [...groupBy(matchMentions(compared).pairs, ([, found]) => found.entity)];
  for (const [found, pairs] of votes.sort((a, b) => b[1].length - a[1].length)) {
    const [gold] = maxBy(
      groupBy(pairs, ([label]) => label.entity),
      ([, alike]) => alike.length,
    )!;
    if (taken.size < taken.add(gold).size) names.set(found, gold);
  }
  return (found) => names.get(found) ?? `?${found}`;
}

function relationsOf(
  { visits }: Told,
  rename: (name: string) => string,
  untimed: Set<string>,
): Record<'visited' | 'inclusion' | 'transition', Link[]> {
  const names = visits.map(({ entity }) => rename(entity));
  const next = successors(
    visits.map(({ parent, unknownTime }, at) => ({
      parent,
      unknownTime: Boolean(unknownTime) || untimed.has(names[at]!),
    })),
  );
  return {
    visited: names.map((name) => [name, null]),
    inclusion: visits.map(({ parent }, at) => [names[at]!, names[parent ?? -1] ?? null]),
    transition: next.flatMap((to, at): Link[] => (to === null ? [] : [[names[at]!, names[to]!]])),
  };
}

/** Visits whose time the labels call unknown are left out of the transitions on both sides. */
export function relationRates(
  documents: Compared[],
  relation: keyof ReturnType<typeof relationsOf>,
  counts: (link: Link, gold: Told) => boolean = () => true,
): Rates {
  let [hits, founds, golds] = [0, 0, 0];
  for (const [gold, found] of documents) {
    const untimed = new Set(gold.visits.flatMap(({ entity, unknownTime }) => (unknownTime ? entity : [])));
    const keys = (told: Told, rename: (name: string) => string): Set<string> => {
      const links = relationsOf(told, rename, untimed)[relation];
      return new Set(links.filter((link) => counts(link, gold)).map((link) => JSON.stringify(link)));
    };
    const [wanted, got] = [keys(gold, (name) => name), keys(found, labelledNames([gold, found]))];
    hits += count([...got], (key) => wanted.has(key));
    founds += got.size;
    golds += wanted.size;
  }
  return rates(hits, founds, golds);
}

/** A mention that was not found has the wrong status. */
export function mentionFigures(documents: Compared[]): {
  mentions: Rates;
  statusAccuracy: number | null;
  statusMacroF1: number;
} {
  const matched = documents.map(matchMentions);
  const statuses = matched.flatMap(({ pairs, missed }) => [
    ...pairs.map(([label, found]) => ({ label: label.status, found: found.status })),
    ...missed.map(({ status }) => ({ label: status, found: undefined })),
  ]);
  return {
    mentions: rates(
      matched.flatMap(({ pairs }) => pairs).length,
      documents.flatMap(([, found]) => found.mentions).length,
      statuses.length,
    ),
    statusAccuracy: share(statuses, ({ label, found }) => label === found),
    statusMacroF1: macroF1(statuses),
  };
}
