import { STANCES } from '../../domain/taxonomy';
import type { ResultOf } from '../analyses';
import { betweenMembers, type GroupedInteraction, type Grouping } from '../grouping';
import type { Periods } from '../periods';
import type { InteractionRow } from '../rows';
import { countBy, ratio } from '../tallies';

function relationOf({ groups: [ofOne, ofOther] }: GroupedInteraction): string {
  return ofOne!.some((group) => ofOther!.includes(group)) ? 'intra' : 'inter';
}

function byRelationAndStance(interactions: GroupedInteraction[]): ResultOf<'groupInteractions'>['totals'] {
  if (!interactions.length) return [];
  return ['intra', 'inter'].flatMap((relation) => {
    const related = interactions.filter((interaction) => relationOf(interaction) === relation);
    const counts = countBy(related, ({ stance }) => stance);
    const relationShare = related.length / interactions.length;
    return STANCES.map((stance) => {
      const count = counts.get(stance) ?? 0;
      return { relation, stance, count, stanceShare: ratio(count, related.length), relationShare };
    });
  });
}

export function groupInteractions(
  interactions: InteractionRow[],
  grouping: Grouping,
  periods: Periods,
): ResultOf<'groupInteractions'> {
  const counted = periods.dated(betweenMembers(interactions, grouping));
  return {
    groupSource: grouping.source,
    leftOut: interactions.length - counted.length,
    rows: periods
      .split(counted)
      .flatMap(([period, during]) => byRelationAndStance(during).map((row) => ({ ...period, ...row }))),
    totals: byRelationAndStance(counted),
  };
}
