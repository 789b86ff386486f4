import type { SourceDocument } from '../../domain/document';
import type { Extraction, TimeSpan } from '../../domain/facts';
import type { Trip, Visit } from '../../domain/trip';
import { nest } from '../../domain/visitingOrder';
import type { Gazetteer } from '../../places/gazetteer';

import { splitWords } from '../words';
import { groupMentions, groupsOf } from './entities';
import { findMentions } from './findMentions';
import { findParents } from './inclusion';
import { Journey, spanOnly } from './journey';
import { findOverlaps } from './overlaps';
import type { Ask } from './questions';
import { judgeStatuses } from './statuses';
import { orderStops, type TripStop } from './transitions';
import type { TripNetwork } from './tripNetwork';
import { tripPlaces } from './tripPlaces';
import { findUntimed } from './unknownTime';
import { datesOfSentences } from './visitDates';

type Travelogue = Pick<SourceDocument, 'text' | 'author' | 'date'>;

/** A visit has the date of its first dated mention. */
export function visitsOf(stops: TripStop[], dates = new Map<number, TimeSpan>()): Visit[] {
  return nest(stops).map(({ key, parent, unknownTime, stops: own }) => {
    const dated = own
      .flatMap(({ mentions }) => mentions)
      .find(({ status, sentence }) => status === 'visit' && dates.has(sentence));
    return { entity: key.name, parent, unknownTime, time: dated && !unknownTime ? dates.get(dated.sentence)! : null };
  });
}

/** All the stages after the mentions are found. */
export async function tripOf(journey: Journey, ask: Ask, { author, date }: Travelogue): Promise<Trip> {
  const entities = await groupMentions(journey, ask);
  const statuses = await judgeStatuses(entities, ask);
  statuses.forEach((status, index) => (journey.mentions[index]!.status = status));
  const tree = await findParents(journey, entities, ask);
  const overlaps = findOverlaps(journey, entities, tree);
  const untimed = await findUntimed(journey, entities, tree, ask);
  const stops = await orderStops(
    journey,
    entities,
    tree,
    new Set([...untimed, ...overlaps.map(([, spanning]) => spanning)]),
    ask,
  );
  // An overlapping place is out of the order too, but its time is known.
  for (const stop of stops) stop.unknownTime = untimed.has(stop.path.at(-1)!);
  const groups = groupsOf(entities);
  return {
    traveller: author ?? null,
    mentions: journey.mentions.map((mention) => ({
      ...spanOnly(mention),
      entity: entities[groups[mention.index]!]!.name,
      status: mention.status,
    })),
    visits: visitsOf(stops, datesOfSentences(journey, date)),
    overlaps: overlaps.map(([region, spanning]) => [region.name, spanning.name]),
    places: tripPlaces(journey, entities, tree),
  };
}

/** Turns a travelogue into its visiting-order graph. */
export async function extractTrip(
  network: TripNetwork,
  gazetteer: Gazetteer,
  document: Travelogue,
): Promise<Extraction & { trip: Trip }> {
  const words = splitWords(document.text);
  const reading = await network.read(words);
  const ranges = findMentions(reading.tags, words);
  const journey = new Journey(document.text, words, ranges, gazetteer);
  return {
    subject: null,
    events: [],
    interactions: [],
    trip: await tripOf(journey, network.asker(reading, ranges), document),
  };
}
