import { groupBy } from '../../domain/collections';
import { groupsOf } from './entities';
import { isInside, isListed } from './features';
import { ancestorsOf, type Tree } from './inclusion';
import type { Entity, Journey, PlaceMention } from './journey';

const FAMOUS_SPANS =
  /^(?:alps|pyrenees|andes|rockies|himalayas?|carpathians|appalachians|urals|caucasus|tatras|sahara|gobi|rhine|danube|nile|amazon|mekong|elbe|rhone|loire|thames|severn|ganges|indus|volga|yangtze|zambezi|euphrates|tigris|douro|tagus|meuse|moselle)$/;
const LIES_IN = /^(?:\w+ ){0,3}(?:in|at|through|across|between|from|spans?|straddl\w+)$/;
const AND_IN = /^(?:, )?(?:(?:and|to|into|then|on|through|in|at|again|across) ?)*$/;

function maySpan({ head }: Entity): boolean {
  return head.sort === 'river' || head.sort === 'expanse' || head.sort === 'water' || FAMOUS_SPANS.test(head.key);
}

/** The places that a mention is said to lie in, as in "the Danube through Austria and Hungary". */
function statedSettings(journey: Journey, mention: PlaceMention): PlaceMention[] {
  const settings = [];
  for (let at = mention.index + 1, link = LIES_IN; at < journey.mentions.length; at++, link = AND_IN) {
    if (!link.test(journey.between(journey.mentions[at - 1]!, journey.mentions[at]!))) break;
    settings.push(journey.mentions[at]!);
  }
  return settings;
}

/**
 * Pairs each visited region with a river, range, lake or park that the text places both in it and in another.
 * Neither contains the other, so the tree is changed to make them siblings, or cousins.
 */
export function findOverlaps(journey: Journey, entities: Entity[], tree: Tree): [region: Entity, spanning: Entity][] {
  const groups = groupsOf(entities);
  const regions = groupBy(
    [...tree.keys()].filter(({ head: { place } }) => isListed(place) && place.kind !== 'town'),
    ({ head }) => head.place!.id,
  );
  const regionOf = (mention: PlaceMention): Entity[] => {
    const entity = entities[groups[mention.index]!]!;
    const { place } = entity.head;
    return place && !maySpan(entity)
      ? [place, ...place.within].flatMap(({ id }) => regions.get(id) ?? []).slice(0, 1)
      : [];
  };
  return [...tree.keys()].filter(maySpan).flatMap((spanning) => {
    const stated = [
      ...new Set(spanning.mentions.flatMap((mention) => statedSettings(journey, mention)).flatMap(regionOf)),
    ];
    const spanned = stated.filter((region) => !stated.some((inner) => isInside(inner.head.place, region.head.place)));
    if (spanned.length < 2) return [];
    const lifted = tree.get(spanning)!;
    for (const region of spanned) if (ancestorsOf(region, tree).includes(spanning)) tree.set(region, lifted);
    const lines = spanned.map((region) => ancestorsOf(region, tree));
    tree.set(spanning, {
      parent: lines[0]!.find((outer) => lines.every((line) => line.includes(outer))) ?? null,
      confidence: 1,
    });
    return spanned.map((region): [Entity, Entity] => [region, spanning]);
  });
}
