import { groupBy, maxBy } from '../../src/domain/collections';
import { STATUSES } from '../../src/domain/trip';
import { labelledJourney } from '../../src/evaluation/labelledJourney';
import type { LabelledTravelogue } from '../../src/evaluation/labels';
import { encoderInput, slotShift, type EncoderInput } from '../../src/extraction/encoder/encoderInput';
import type { Window } from '../../src/extraction/encoder/windows';
import type { Network } from '../../src/extraction/network';
import { readWords } from '../../src/extraction/reading';
import { groupMentions, groupsOf } from '../../src/extraction/visits/entities';
import { ancestorsOf, findParents } from '../../src/extraction/visits/inclusion';
import type { Entity } from '../../src/extraction/visits/journey';
import type { Ask, Task } from '../../src/extraction/visits/questions';
import { judgeStatuses } from '../../src/extraction/visits/statuses';
import { orderStops } from '../../src/extraction/visits/transitions';
import type { Appearance, AppearanceCandidate } from '../../src/extraction/visits/turns';
import { findUntimed } from '../../src/extraction/visits/unknownTime';
import type { Gazetteer } from '../../src/places/gazetteer';
import { alignTurns } from './alignTurns';
import { IGNORED, tagsOf } from './wordLabels';

type Questions = AppearanceCandidate[][];

/** One travelogue as the trainer reads it. */
export interface TripExample {
  windows: (EncoderInput & { tags: number[]; names: number[] })[];
  /** For each mention: the window and slot of its first word, then of its last. */
  mentions: number[][];
  /** Each candidate is its two mentions, its labels and its features. */
  tasks: Partial<Record<Task, { groups: number[]; questions: number[][][][] }>>;
}

/** Runs the product's own stages, answers their questions from the labels, and keeps both. */
export async function tripExample(labelled: LabelledTravelogue, gazetteer: Gazetteer, biographer: Network): Promise<TripExample> {
  const { journey, entities, tree, unordered } = labelledJourney(labelled, gazetteer);
  const { words, mentions } = journey;
  const entityIndices = groupsOf(entities);
  const entityOf = (mention: number): Entity => entities[entityIndices[mention]!]!;
  const families = [...groupBy(labelled.visits.filter((visit) => !visit.unknownTime), ({ parent }) => parent)];
  let turns = new Map<Appearance, number>();

  /** The first candidate, "none", is right where no other is. */
  const chosen = (right: boolean[]): boolean[] => [!right.slice(1).includes(true), ...right.slice(1)];
  const labelsOf: Record<Task, (questions: Questions) => (boolean | number)[][][]> = {
    entity: (questions) =>
      questions.map((candidates) => chosen(candidates.map(({ mentions: [a, b] }) => entityOf(a) === entityOf(b))).map((right) => [right])),
    status: (questions) => questions.map(([only]) => [STATUSES.map((status) => status === mentions[only!.mentions[0]]!.status)]),
    parent: (questions) =>
      questions.map((candidates) => {
        const ancestors = ancestorsOf(entityOf(candidates[0]!.mentions[0]), tree);
        const offered = candidates.map(({ mentions: [, other] }) => entityOf(other));
        return chosen(offered.map((entity) => entity === ancestors[0])).map((right, at) => [right, ancestors.includes(offered[at]!)]);
      }),
    untimed: (questions) => questions.map((candidates) => candidates.map(({ mentions: [own] }) => [unordered.has(entityOf(own))])),
turn: (questions) => {
      const appearances = questions.flat().map(({ appearance }) => appearance!).sort((a, b) => a.rank - b.rank);
      const parent = tree.get(appearances[0]!.entity)!.parent?.name;
      // A place that was visited twice has a family for each visit.
      const family = maxBy(
        families.filter(([index]) => labelled.visits[index ?? -1]?.entity === parent).map(([, visits]) => visits.map(({ entity }) => entity)),
        (names) => names.reduce((sum, name) => sum + (appearances.some(({ entity }) => entity.name === name) ? 1 : -0.1), 0),
      );
      turns = alignTurns(family ?? [], appearances);
      return questions.map((candidates) => {
        const isKnown = candidates.some(({ appearance }) => turns.has(appearance!));
        return candidates.map(({ appearance }) => [isKnown ? turns.has(appearance!) : IGNORED]);
      });
    },
    next: (questions) =>
      questions.map((candidates) => {
        const turn = turns.get(candidates[0]!.appearance!);
        const following = Math.min(...[...turns.values()].filter((other) => other > turn!));
        const right = chosen(candidates.map(({ appearance }) => turns.get(appearance!) === following));
        return right.map((isRight) => [turn === undefined ? IGNORED : isRight]);
      }),
  };

  const tasks: TripExample['tasks'] = {};
  const ask: Ask<AppearanceCandidate> = (task, questions, groups) => {
    const labels = labelsOf[task](questions).map((question) => question.map((outputs) => outputs.map(Number)));
    questions.forEach((candidates, at) => {
      if (labels[at]![0]![0] === IGNORED) return;
      const rows = candidates.map((candidate, choice) => [candidate.mentions, labels[at]![choice]!, candidate.features.map((feature) => +(+feature).toFixed(3))]);
      (tasks[task] ??= { groups, questions: [] }).questions.push(rows);
    });
    return Promise.resolve(labels.map((question) => question.map((outputs) => outputs.map((label) => (label === 1 ? 9 : -9)))));
  };
  await groupMentions(journey, ask);
  await judgeStatuses(entities, ask);
  await findParents(journey, entities, ask);
  await findUntimed(journey, entities, tree, ask);
await orderStops(journey, entities, tree, unordered, ask);

  const tags = words.map(() => 0);
  for (const { first, last } of mentions) tags.fill(2, first, last + 1)[first] = 1;
  // The biography model's tags keep people from being taken for places.
const { windows, tagged } = await readWords(biographer, '', words);
const names = tagsOf(tagged, words);
const bySlot = (labels: number[], { from, to }: Window): number[] => [IGNORED, IGNORED, ...labels.slice(from, to)];
  const slotOf = (word: number): number[] => {
    const window = windows.findIndex(({ to }) => word < to);
    return [window, word + slotShift([], windows[window]!)];
  };
  return {
    windows: windows.map((window) => ({ ...encoderInput([], words, window), tags: bySlot(tags, window), names: bySlot(names, window) })),
    mentions: mentions.map(({ first, last }) => [...slotOf(first), ...slotOf(last)]),
    tasks,
  };
}
