import { groupBy, maxBy } from '../../domain/collections';
import { singleSpaced } from '../../domain/text';
import { isListed, mapFeatures, nameFeatures, sortFeatures, textFeatures } from './features';
import type { Entity, Journey, PlaceMention } from './journey';
import { scaled, softmax, withNone, type Ask, type Candidate } from './questions';

/** How far back, in mentions, another wording may name the same place. */
const REACH = 50;
const MAX_CANDIDATES = 24;
const DETERMINERS = [
  /\bthe\b/,
  /\b(?:an?|another|some|one)\b/,
  /\b(?:this|that|same)\b/,
  /\b(?:our|my|his|her|their)\b/,
  /\b(?:back|return\w*|again)\b/,
];

function earlierWordings(journey: Journey, mention: PlaceMention): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const towns = new Set<string>();
  const passed = { ofSort: 0, named: 0 };
  for (const other of journey.mentions.slice(Math.max(0, mention.index - REACH), mention.index).reverse()) {
    if (candidates.has(other.key) || (candidates.size >= MAX_CANDIDATES && other.key !== mention.key)) continue;
    const features = [
      ...sortFeatures(other),
      ...nameFeatures(mention, other),
      ...textFeatures(journey, mention, other),
      ...mapFeatures(mention.place, other.place),
      ...[towns.size, passed.ofSort, passed.named].flatMap((count) => [count === 0, scaled(count)]),
    ];
    candidates.set(other.key, { mentions: [mention.index, other.index], features });
    if (other.place?.kind === 'town') towns.add(other.key);
    passed.ofSort += Number(other.sort !== undefined && other.sort === mention.sort);
    passed.named += Number(other.place !== undefined);
  }
  return [...candidates.values()];
}

/** Groups of mentions as entities, each under a name of its own. */
export function entitiesOf(groups: Iterable<PlaceMention[]>): Entity[] {
  const uses = new Map<string, number>();
  return [...groups].map((mentions, index) => {
    const rank = ({ place, key }: PlaceMention): number => (isListed(place) ? 2000 : place ? 1000 : 0) + key.length;
    const head = maxBy(mentions, rank)!;
    const written = singleSpaced(head.text);
    let name = written;
    while (uses.has(name)) name = `${written} (${uses.set(written, uses.get(written)! + 1).get(written)})`;
    uses.set(name, 1);
    return { index, name, head, mentions };
  });
}

/** For each mention, the index of its entity. */
export function groupsOf(entities: Entity[]): number[] {
  const groups: number[] = [];
  for (const { index, mentions } of entities) for (const mention of mentions) groups[mention.index] = index;
  return groups;
}

/** One proper name is one place. The model links each other mention to an earlier one, or to none. */
export async function groupMentions(journey: Journey, ask: Ask): Promise<Entity[]> {
  const { mentions } = journey;
  const wordings = groupBy(mentions, (mention) => mention.key);
  const firstNamed = new Map([...wordings].map(([key, alike]) => [key, alike.find((mention) => mention.place)]));
  const antecedents = mentions.map((mention) => (mention.place ? firstNamed.get(mention.key)! : mention).index);
  const open = mentions.filter(({ index }) => index > 0 && antecedents[index] === index);
  const questions = open.map((mention) => {
    const leadUp = journey.leadUp(mention, 3);
    const shared = [...sortFeatures(mention), ...DETERMINERS.map((pattern) => pattern.test(leadUp))];
    return withNone(mention.index, shared, earlierWordings(journey, mention));
  });
  const answers = await ask('entity', questions, groupsOf(entitiesOf(wordings.values())));
  const answerOf = new Map(
    open.map(({ index }, at) => [index, { candidates: questions[at]!, chances: softmax(answers[at]!) }]),
  );

  const groups: number[] = [];
  const listed = new Map<number, string>();
  for (const { index, place } of mentions) {
    const { candidates = [], chances = [] } = answerOf.get(index) ?? {};
    // Several wordings of one entity pool their chances.
    const totals = new Map<number, number>();
    candidates.forEach(({ mentions: [, other] }, at) => {
      const group = groups[other] ?? index;
      const clashes = isListed(place) && (listed.get(group) ?? place.id) !== place.id;
      if (!clashes) totals.set(group, (totals.get(group) ?? 0) + chances[at]!);
    });
    const group = maxBy(totals, ([, total]) => total)?.[0] ?? groups[antecedents[index]!] ?? index;
    groups.push(group);
    if (isListed(place) && !listed.has(group)) listed.set(group, place.id);
  }
  return entitiesOf(groupBy(mentions, ({ index }) => groups[index]).values());
}
