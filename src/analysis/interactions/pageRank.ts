import { pagerank } from 'graphology-metrics/centrality';
import { compareText } from '../../domain/ids';
import type { ResultOf } from '../analyses';
import type { Grouping } from '../grouping';
import { networkOf } from '../network/networkOf';
import type { With } from '../parameters';
import type { Periods } from '../periods';
import type { InteractionRow, PersonRow } from '../rows';
import { entry } from '../tallies';

// The library multiplies its tolerance by the number of people, which would end a large network's first step.
const TOTAL_ERROR = 1e-9;

export function pageRank(
  interactions: InteractionRow[],
  grouping: Grouping,
  periods: Periods,
  { top }: With<'top'>,
): ResultOf<'pageRank'> {
  const rows = periods.split(interactions).flatMap(([period, during]) => {
    const network = networkOf(during);
    const scores = pagerank(network, {
      getEdgeWeight: null,
      maxIterations: 500,
      tolerance: TOTAL_ERROR / network.order,
    });
    const ranked = network
      .mapNodes((id, person) => ({ person, score: scores[id]! }))
      .sort((a, b) => b.score - a.score || compareText(a.person.id, b.person.id));
    const leaders = new Map<string | null, PersonRow[]>();
    for (const { person } of ranked) {
      for (const group of grouping.source ? grouping.groupsOf(person, [period.from, period.to]) : [null]) {
        const list = entry(leaders, group, () => []);
        if (list.length < top) list.push(person);
      }
    }
    return [...leaders].flatMap(([group, list]) =>
      list.map(({ id, name }, index) => ({
        ...period,
        group,
        rank: index + 1,
        personId: id,
        name,
        score: scores[id]!,
      })),
    );
  });
  return { groupSource: grouping.source, leftOut: interactions.length - periods.dated(interactions).length, rows };
}
