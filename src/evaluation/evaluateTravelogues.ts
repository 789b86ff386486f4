import { meansVisited, overallStatus } from '../domain/trip';
import type { ExtractorSettings } from '../extraction/settings';
import { groupsOf } from '../extraction/visits/entities';
import { findParents, type Tree } from '../extraction/visits/inclusion';
import { spanOnly } from '../extraction/visits/journey';
import { judgeStatuses } from '../extraction/visits/statuses';
import { orderStops } from '../extraction/visits/transitions';
import { extractTrip, visitsOf } from '../extraction/visits/tripExtractor';
import { TripNetwork } from '../extraction/visits/tripNetwork';
import { currentGazetteer, type Gazetteer } from '../places/gazetteer';
import { labelledJourney } from './labelledJourney';
import type { LabelledTravelogue } from './labels';
import { mentionFigures, relationRates, type Compared, type Told } from './scoreTravelogues';
import { macroF1 } from './statistics';

type Stage = 'raw' | 'status' | 'inclusion' | 'transition' | 'baseline';
type Answers = Record<Stage, Compared> & { visited: { label: boolean; found: boolean }[] };

function asVisits(tree: Tree): Told['visits'] {
  const order = [...tree.keys()];
  return [...tree].map(([{ name }, { parent }]) => ({ entity: name, parent: parent && order.indexOf(parent) }));
}

/** The whole pipeline's answer, and that of each stage when it is given the labels of the one before. */
async function answersFor(gold: LabelledTravelogue, network: TripNetwork, gazetteer: Gazetteer): Promise<Answers> {
  const { journey, entities, tree, unordered } = labelledJourney(gold, gazetteer);
  const ask = network.asker(await network.read(journey.words), journey.mentions);
  const statuses = await judgeStatuses(entities, ask);
  const groups = groupsOf(entities);
  const mentions = journey.mentions.map((mention) => ({
    ...spanOnly(mention),
    entity: entities[groups[mention.index]!]!.name,
    status: statuses[mention.index]!,
  }));
  const beside = (visits: Told['visits']): Compared => [gold, { mentions, visits }];
  return {
    raw: [gold, (await extractTrip(network, gazetteer, gold)).trip],
    status: beside([]),
    visited: entities.map((entity) => ({
      label: tree.has(entity),
      found: meansVisited(overallStatus(entity.mentions.map(({ index }) => mentions[index]!))),
    })),
    inclusion: beside(asVisits(await findParents(journey, entities, ask))),
    transition: beside(visitsOf(await orderStops(journey, entities, tree, unordered, ask))),
    baseline: beside(visitsOf(await orderStops(journey, entities, tree, unordered))),
  };
}

/** Whether the text first names the end of a transition before its start. */
function runsAgainstText([from, to]: [string, string | null], { mentions }: Told): boolean {
  const firstOf = (name: string | null): number =>
    Math.min(...mentions.filter(({ entity }) => entity === name).map(({ start }) => start));
  return firstOf(to) < firstOf(from);
}

/** Scores both settings: each stage on labelled input, as the paper does, and everything from raw text. */
export async function evaluateTravelogues(
  documents: LabelledTravelogue[],
  { model, device }: ExtractorSettings,
): Promise<object> {
  const [network, gazetteer] = [await TripNetwork.load(model, device), currentGazetteer()];
  const answers: Answers[] = [];
  for (const document of documents) answers.push(await answersFor(document, network, gazetteer));
  const of = (stage: Stage): Compared[] => answers.map((answer) => answer[stage]);
  const { statusAccuracy, statusMacroF1 } = mentionFigures(of('status'));
  return {
    givenLabels: {
      statusAccuracy,
      statusMacroF1,
      visitedMacroF1: macroF1(answers.flatMap(({ visited }) => visited)),
      inclusion: relationRates(of('inclusion'), 'inclusion'),
      inclusionAtDepth1: relationRates(of('inclusion'), 'inclusion', ([, parent]) => parent === null),
      transition: relationRates(of('transition'), 'transition'),
      transitionAgainstText: relationRates(of('transition'), 'transition', runsAgainstText),
      transitionByOrderOfMention: relationRates(of('baseline'), 'transition'),
    },
    fromRawText: {
      ...mentionFigures(of('raw')),
      visited: relationRates(of('raw'), 'visited'),
      inclusion: relationRates(of('raw'), 'inclusion'),
      transition: relationRates(of('raw'), 'transition'),
    },
  };
}
