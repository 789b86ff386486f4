import { groupBy } from '../../domain/collections';
import { meansVisited, overallStatus } from '../../domain/trip';
import { groupsOf } from './entities';
import { isInside, isListed, mapFeatures, nameFeatures, sortFeatures, textFeatures } from './features';
import type { Entity, Journey, PlaceMention } from './journey';
import { scaled, softmax, withNone, type Ask, type Candidate, type Feature } from './questions';

/** Each visited entity's parent, and the model's confidence in it. */
export type Tree = Map<Entity, { parent: Entity | null; confidence: number }>;

// These bounds keep the work for a book linear.
const MENTIONS_READ = 6;
const REACH = 40;
const MAX_CANDIDATES = 30;
const MAX_DEPTH = 8;

type Pair = [PlaceMention, PlaceMention];
const gapOf = ([one, other]: Pair): number => Math.abs(one.first - other.first);

/** The entities that contain one, from the smallest. */
export function ancestorsOf(entity: Entity, tree: Tree): Entity[] {
  const ancestors = [];
  for (let at = tree.get(entity)?.parent; at; at = tree.get(at)?.parent) ancestors.push(at);
  return ancestors;
}

/** Takes the likeliest links first, and passes over any that would close a cycle. So the result is always a tree. */
export function growTree(links: { child: Entity; parent: Entity | null; confidence: number }[]): Tree {
  const tree: Tree = new Map();
  const heights = new Map<Entity, number>();
  for (const { child, parent, confidence } of links.toSorted((a, b) => b.confidence - a.confidence)) {
    if (tree.has(child)) continue;
    const above = parent ? [parent, ...ancestorsOf(parent, tree)] : [];
    const height = heights.get(child) ?? 0;
    if (above.includes(child) || above.length + height > MAX_DEPTH) continue;
    tree.set(child, { parent, confidence });
    above.forEach((entity, steps) => heights.set(entity, Math.max(heights.get(entity) ?? 0, height + steps + 1)));
  }
  return tree;
}

/** Chooses each visited entity's parent among those named near it and those that the gazetteer says contain it. */
export async function findParents(journey: Journey, entities: Entity[], ask: Ask): Promise<Tree> {
  const groups = groupsOf(entities);
  const entityOf = ({ index }: PlaceMention): Entity => entities[groups[index]!]!;
  const visitedIn = (entity: Entity): PlaceMention | undefined =>
    entity.mentions.find(({ status }) => status === 'visit') ??
    entity.mentions.find(({ status }) => meansVisited(status));
  const anchors = new Map(entities.flatMap((entity) => (visitedIn(entity) ? [[entity, visitedIn(entity)!]] : [])));
  const visited = [...anchors.keys()];
  if (visited.length < 2) return growTree(visited.map((child) => ({ child, parent: null, confidence: 1 })));
  const byPlace = groupBy(visited, ({ head }) => head.place?.id);
  const described = new Map(
    visited.map((entity): [Entity, Feature[]] => {
      const { head, mentions } = entity;
      return [entity, [...sortFeatures(head), scaled(mentions.length), overallStatus(mentions) === 'visit']];
    }),
  );

  function candidatesOf(child: Entity): Candidate[] {
    const anchor = anchors.get(child)!;
    const around = (mention: PlaceMention): PlaceMention[] =>
      journey.mentions.slice(Math.max(0, mention.index - REACH), mention.index + REACH);
    const closest = new Map<Entity, Pair>();
    for (const mention of new Set([anchor, ...child.mentions.slice(0, MENTIONS_READ)])) {
      for (const other of around(mention)) {
        const known = closest.get(entityOf(other));
        if (!known || gapOf([mention, other]) < gapOf(known)) closest.set(entityOf(other), [mention, other]);
      }
    }
    const near = [...closest.keys()].filter((entity) => entity !== child && anchors.has(entity));
    near.sort((a, b) => gapOf(closest.get(a)!) - gapOf(closest.get(b)!));
    const containers = child.head.place?.within.flatMap(({ id }) => byPlace.get(id)?.[0] ?? []) ?? [];

    // Where the traveller last was, and next is, says where an inn or a museum stands.
    const stays = around(anchor).filter((other) => other.status === 'visit' && entityOf(other) !== child);
    const before = stays
      .filter((other) => other.index < anchor.index)
      .reverse()
      .map(entityOf);
    const after = stays.filter((other) => other.index > anchor.index).map(entityOf);
    const isTown = ({ head }: Entity): boolean => head.place?.kind === 'town';
    const isArea = ({ head }: Entity): boolean => isListed(head.place) && head.place.kind !== 'town';
    const isBareName = ({ head }: Entity): boolean => Boolean(head.place) && !head.sort;
    const landmarks = [before, after].flatMap((side) => [
      side[0],
      side.find(isTown),
      side.find(isArea),
      side.find(isBareName),
    ]);

    return [...new Set([...containers, ...near.slice(0, MAX_CANDIDATES)])].map((parent) => {
      const [mention, other] = closest.get(parent) ?? [anchor, anchors.get(parent)!];
      const passed = before.includes(parent) ? [...new Set(before.slice(0, before.indexOf(parent)))] : undefined;
      return {
        mentions: [mention.index, other.index],
        features: [
          ...described.get(parent)!,
          ...nameFeatures(child.head, parent.head),
          ...textFeatures(journey, mention, other),
          ...mapFeatures(child.head.place, parent.head.place),
          parent === containers[0],
          ...landmarks.map((landmark) => landmark === parent),
          ...[before, after].map((side) => isInside(side.find(isTown)?.head.place, parent.head.place)),
          passed !== undefined,
          after.includes(parent),
          scaled(passed?.length ?? 0),
          scaled(passed?.filter(isTown).length ?? 0),
          parent.mentions[0]!.index < child.mentions[0]!.index,
          parent.mentions.at(-1)!.index > child.mentions.at(-1)!.index,
          anchors.get(parent)!.index < anchor.index,
        ],
      };
    });
  }

  const asked = visited.map((child) => ({ child, candidates: candidatesOf(child) }));
  const open = asked.filter(({ candidates }) => candidates.length);
  const questions = open.map(({ child, candidates }) => {
    const shared = [...described.get(child)!, child === visited[0], scaled(candidates.length)];
    return withNone(anchors.get(child)!.index, shared, candidates);
  });
  const answers = await ask('parent', questions, groups);
  return growTree([
    ...open.flatMap(({ child }, at) =>
      softmax(answers[at]!).map((confidence, choice) => {
        const parent = choice ? entities[groups[questions[at]![choice]!.mentions[1]]!]! : null;
        return { child, parent, confidence };
      }),
    ),
    ...asked.flatMap(({ child, candidates }) => (candidates.length ? [] : { child, parent: null, confidence: 1 })),
  ]);
}
