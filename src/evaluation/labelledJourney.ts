import { groupBy } from '../domain/collections';
import { meansVisited, overallStatus } from '../domain/trip';
import { entitiesOf } from '../extraction/visits/entities';
import { growTree, type Tree } from '../extraction/visits/inclusion';
import { Journey, type Entity } from '../extraction/visits/journey';
import { splitWords } from '../extraction/words';
import type { Gazetteer } from '../places/gazetteer';
import type { LabelledTravelogue } from './labels';
import { wordRange } from './wordRange';

/** A travelogue's labels as the input of each stage. The entities have their labelled names. */
export function labelledJourney(
  { text, mentions, visits }: LabelledTravelogue,
  gazetteer: Gazetteer,
): { journey: Journey; entities: Entity[]; tree: Tree; unordered: Set<Entity> } {
  const words = splitWords(text);
  const labels = mentions.toSorted((a, b) => a.start - b.start);
  const journey = new Journey(
    text,
    words,
    labels.map((label) => wordRange(words, label)),
    gazetteer,
  );
  for (const mention of journey.mentions) mention.status = labels[mention.index]!.status;
  const entities = entitiesOf(groupBy(journey.mentions, ({ index }) => labels[index]!.entity).values());
  for (const entity of entities) entity.name = labels[entity.head.index]!.entity;

  const visited = new Map(
    entities.filter((entity) => meansVisited(overallStatus(entity.mentions))).map((entity) => [entity.name, entity]),
  );
  const told = groupBy(visits, ({ entity }) => entity);
  const tree = growTree(
    [...visited.values()].flatMap((child) => {
      const parent = visited.get(visits[told.get(child.name)?.[0]!.parent ?? -1]?.entity ?? '') ?? null;
      return [
        { child, parent, confidence: 1 },
        { child, parent: null, confidence: 0 },
      ];
    }),
  );
  const unordered = new Set(
    [...visited.values()].filter(({ name }) => told.get(name)?.some((visit) => visit.unknownTime)),
  );
  return { journey, entities, tree, unordered };
}
