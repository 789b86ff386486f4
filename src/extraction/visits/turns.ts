import { groupBy, maxBy } from '../../domain/collections';
import { sortFeatures } from './features';
import type { Entity, Journey, PlaceMention } from './journey';
import { scaled, under, type Ask, type Candidate, type Feature } from './questions';

/** A stretch of the text that dwells on one of some siblings, or on places inside it. */
export interface Appearance {
  entity: Entity;
  mentions: PlaceMention[];
  /** The first mention that tells of being there, else the first. */
  lead: PlaceMention;
  /** Its place among the appearances of all the siblings. */
  rank: number;
}

/** Training needs to know what a candidate stands for. */
export interface AppearanceCandidate extends Candidate {
  appearance?: Appearance;
}

const CUES = [
  /\b(?:back|return\w*|again|once more)\b/,
  /\b(?:from|left|leav\w+|out of|depart\w*|quitt\w+)\b/,
  /\b(?:to|for|towards?)(?: the| our| an?)?$/,
  /\b(?:reach\w*|arriv\w+|came|got|enter\w*|land\w+)\b/,
  /\b(?:via|through|pass\w*|cross\w*|way|en route)\b/,
  /\b(?:had|having|after|before|earlier|yesterday)\b/,
];
/** Appearances this many words apart are judged apart: the model learnt from texts of about this length. */
const EPISODE_GAP = 1200;
const MAX_APPEARANCES = 16;
/** The logit that a second turn needs, set on held-out travelogues. */
const RETURN_SCORE = 1;

export function appearancesOf(mentions: PlaceMention[], siblingOf: (mention: PlaceMention) => Entity): Appearance[] {
  const appearances: Appearance[] = [];
  for (const mention of mentions) {
    const [entity, last] = [siblingOf(mention), appearances.at(-1)];
    if (last?.entity !== entity)
      appearances.push({ entity, mentions: [mention], lead: mention, rank: appearances.length });
    else {
      last.mentions.push(mention);
      if (last.lead.status !== 'visit' && mention.status === 'visit') last.lead = mention;
    }
  }
  return appearances;
}

export function appearanceFeatures(journey: Journey, { lead, mentions }: Appearance): Feature[] {
  const leadUp = journey.leadUp(lead, 6);
  return [
    lead.status === 'visit',
    mentions[0]!.status === 'visit',
    scaled(mentions.length),
    ...CUES.map((cue) => cue.test(leadUp)),
  ];
}

function episodesOf(own: Appearance[]): Appearance[][] {
  const episodes: Appearance[][] = [];
  for (const appearance of own) {
    const last = episodes.at(-1);
    const goesOn =
      last &&
      last.length < MAX_APPEARANCES &&
      appearance.lead.first - last.at(-1)!.mentions.at(-1)!.first < EPISODE_GAP;
    if (goesOn) last.push(appearance);
    else episodes.push([appearance]);
  }
  return episodes;
}

/**
 * The appearances at which a visit takes its turn. The others only look ahead or back. Each entity has at
 * least one turn, and one more for each return.
 */
export async function chooseTurns(
  journey: Journey,
  appearances: Appearance[],
  groups: number[],
  ask: Ask<AppearanceCandidate>,
): Promise<Appearance[]> {
  const byEntity = groupBy(appearances, ({ entity }) => entity);
  const firstStays = new Set(
    [...byEntity.values()].map((own) => own.find(({ lead }) => lead.status === 'visit') ?? own[0]!),
  );
  const met = new Set<number>();
  const news = appearances.map(
    ({ mentions }) =>
      mentions.filter(({ index, status }) => status === 'visit' && met.size < met.add(groups[index]!).size).length,
  );

  const candidateOf = (appearance: Appearance, order: number, episode: Appearance[]): AppearanceCandidate => {
    const { entity, lead, mentions, rank } = appearance;
    const [previous, next, earlier] = [appearances[rank - 1], appearances[rank + 1], episode[order - 1]];
    const passed = earlier ? appearances.slice(Math.max(earlier.rank + 1, rank - 20), rank) : [];
    const features = [
      ...sortFeatures(entity.head),
      ...appearanceFeatures(journey, appearance),
      firstStays.has(appearance),
      order === 0,
      order === episode.length - 1,
      scaled(episode.length),
      groups[lead.index] === entity.index,
      ...under(news[rank]!, [1, 2, 3]),
      episode.slice(0, order).some((other) => other.lead.status === 'visit'),
      episode.slice(order + 1).some((other) => other.lead.status === 'visit'),
      ...under(passed.filter((other) => firstStays.has(other)).length, [1, 2, 4]),
      passed.some((other) => other.lead.status === 'visit'),
      scaled(earlier ? lead.sentence - earlier.mentions.at(-1)!.sentence : 0),
      previous?.entity === next?.entity,
      previous?.mentions.at(-1)!.sentence === mentions[0]!.sentence,
      next?.mentions[0]!.sentence === mentions.at(-1)!.sentence,
      ...[previous, next].flatMap((other) => [!other, firstStays.has(other!), other?.lead.status === 'visit']),
    ];
    return { mentions: [lead.index, (previous?.mentions.at(-1) ?? lead).index], features, appearance };
  };

  const episodes = [...byEntity.values()].flatMap(episodesOf);
  const answers = await ask(
    'turn',
    episodes.map((episode) => episode.map(candidateOf)),
    groups,
  );
  const turns = episodes.flatMap((episode, at) => {
    const scoreOf = (appearance: Appearance): number => answers[at]![episode.indexOf(appearance)]![0]!;
    // Chapters later, one passing mention is no return.
    const told = episode.flatMap(({ mentions }) => mentions).filter(({ status }) => status === 'visit');
    const isStay = told.length > 1 || episode.some((appearance) => firstStays.has(appearance) || news[appearance.rank]);
    const best = maxBy(episode, scoreOf);
    return isStay ? episode.filter((appearance) => appearance === best || scoreOf(appearance) > RETURN_SCORE) : [];
  });
  return turns.sort((a, b) => a.rank - b.rank);
}
