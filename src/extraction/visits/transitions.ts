import { groupBy, maxBy } from '../../domain/collections';
import { meansVisited } from '../../domain/trip';
import type { Stop } from '../../domain/visitingOrder';
import { groupsOf } from './entities';
import { distanceFeatures, sortFeatures, textFeatures } from './features';
import { ancestorsOf, type Tree } from './inclusion';
import type { Entity, Journey, PlaceMention } from './journey';
import { oneHot, softmax, withNone, type Ask } from './questions';
import { sortSequence } from './sequenceSorting';
import { appearanceFeatures, appearancesOf, chooseTurns, type Appearance, type AppearanceCandidate } from './turns';

export interface TripStop extends Stop<Entity> {
  /** Those of this visit, and of the visits inside it. */
  mentions: PlaceMention[];
}

/** How far from its place in the text a turn's successor may stand. */
const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];
const LEAST_CHANCE = 0.02;

async function sortTurns(
  journey: Journey,
  turns: Appearance[],
  groups: number[],
  ask: Ask<AppearanceCandidate>,
): Promise<Appearance[]> {
  const offsetsAt = (at: number): number[] => OFFSETS.filter((offset) => turns[at + offset]);
  const described = turns.map((turn) => [...sortFeatures(turn.entity.head), ...appearanceFeatures(journey, turn)]);
  const questions = turns.map((turn, at): AppearanceCandidate[] => {
    const candidates = offsetsAt(at).map((offset): AppearanceCandidate => {
      const other = turns[at + offset]!;
      const features = [
        ...oneHot(offset, OFFSETS),
        ...described[at + offset]!,
        ...textFeatures(journey, turn.lead, other.lead),
        ...distanceFeatures(turn.entity.head.place, other.entity.head.place),
        other.entity === turn.entity,
        Math.abs(other.rank - turn.rank) === 1,
        at + offset === 0,
        at + offset === turns.length - 1,
      ];
      return { mentions: [turn.lead.index, other.lead.index], features, appearance: other };
    });
    const [none, ...others] = withNone(
      turn.lead.index,
      [...described[at]!, at === 0, at === turns.length - 1],
      candidates,
    );
    return [{ ...none!, appearance: turn }, ...others];
  });
  const steps = (await ask('next', questions, groups)).flatMap((outputs, from) => {
    const chances = softmax(outputs);
    return offsetsAt(from).map((offset, choice) => ({ from, to: from + offset, score: chances[choice + 1]! }));
  });
  return sortSequence(
    turns.length,
    steps.filter(({ score }) => score >= LEAST_CHANCE),
  ).map((at) => turns[at]!);
}

/** Gives each appearance's mentions to its entity's latest turn, or to the next one if it only looks ahead. */
function mentionsOfTurns(appearances: Appearance[], turns: Appearance[]): Map<Appearance, PlaceMention[]> {
  const mentions = new Map(turns.map((turn): [Appearance, PlaceMention[]] => [turn, []]));
  for (const own of groupBy(appearances, ({ entity }) => entity).values()) {
    const ownTurns = own.filter((appearance) => mentions.has(appearance));
    let passed = 0;
    for (const appearance of own) {
      if (appearance === ownTurns[passed]) passed++;
      const looksAhead = appearance.lead.status !== 'visit' && !mentions.has(appearance);
      const choices = ownTurns.slice(Math.max(0, passed - 1), passed + 1);
      const turn = maxBy(choices, ({ rank }) => (looksAhead ? rank : -rank))!;
      for (const mention of appearance.mentions) mentions.get(turn)!.push(mention);
    }
  }
  return mentions;
}

/**
 * The stops of the trip in visiting order, one family of siblings at a time. The `unordered` entities follow
 * their siblings. With no `ask`, the order is that of each entity's first visit mention: the paper's baseline.
 */
export async function orderStops(
  journey: Journey,
  entities: Entity[],
  tree: Tree,
  unordered: Set<Entity>,
  ask?: Ask<AppearanceCandidate>,
): Promise<TripStop[]> {
  const groups = groupsOf(entities);
  const paths = new Map(
    [...tree.keys()].map((entity) => [entity.index, [...ancestorsOf(entity, tree).reverse(), entity]]),
  );
  const stops: TripStop[] = [];

  async function turnsOf(appearances: Appearance[]): Promise<Appearance[]> {
    if (appearances.length < 2) return appearances;
    if (ask) return sortTurns(journey, await chooseTurns(journey, appearances, groups, ask), groups, ask);
    const own = [...groupBy(appearances, ({ entity }) => entity).values()].map((all) => {
      const named = (mention: PlaceMention): boolean => groups[mention.index] === all[0]!.entity.index;
      const firstVisit = all.find(({ mentions }) =>
        mentions.some((mention) => named(mention) && mention.status === 'visit'),
      );
      return firstVisit ?? all.find(({ mentions }) => mentions.some(named)) ?? all[0]!;
    });
    return own.sort((a, b) => a.rank - b.rank);
  }

  async function arrange(path: Entity[], mentions: PlaceMention[]): Promise<void> {
    const siblingOf = ({ index }: PlaceMention): Entity => paths.get(groups[index]!)![path.length]!;
    const inside = mentions.filter(siblingOf);
    const appearances = appearancesOf(
      inside.filter((mention) => !unordered.has(siblingOf(mention))),
      siblingOf,
    );
    const visits = [
      ...[...mentionsOfTurns(appearances, await turnsOf(appearances))].map(
        ([{ entity }, own]) => [entity, own] as const,
      ),
      ...groupBy(
        inside.filter((mention) => unordered.has(siblingOf(mention))),
        siblingOf,
      ),
    ];
    for (const [entity, own] of visits) {
      stops.push({ path: [...path, entity], mentions: own, unknownTime: unordered.has(entity) });
      await arrange([...path, entity], own);
    }
  }

  await arrange(
    [],
    journey.mentions.filter(({ status }) => meansVisited(status)),
  );
  return stops;
}
