import { groupBy } from '../../domain/collections';
import { compareText } from '../../domain/ids';
import type { ResultOf } from '../analyses';
import { atLevel } from '../geography';
import { betweenMembers, partitionOf, type GroupedInteraction, type Grouping } from '../grouping';
import { networkOf } from '../network/networkOf';
import { standardisedModularity } from '../network/standardisedModularity';
import type { With } from '../parameters';
import type { Periods } from '../periods';
import type { InteractionRow, PlaceRow } from '../rows';

type Area = [region: PlaceRow | undefined, interactions: GroupedInteraction[]];

function busiestRegions(interactions: GroupedInteraction[], count: number): Area[] {
  return [...groupBy(interactions, ({ place }) => atLevel(place, 'region'))]
    .filter(([region]) => region)
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || compareText(a!.id, b!.id))
    .slice(0, count);
}

export function modularity(
  interactions: InteractionRow[],
  grouping: Grouping,
  periods: Periods,
  settings: With<'regions' | 'samples' | 'seed'>,
): ResultOf<'modularity'> {
  const counted = periods.dated(betweenMembers(interactions, grouping));
  const areas: Area[] = settings.regions ? busiestRegions(counted, settings.regions) : [[undefined, counted]];
  const rows = areas.flatMap(([region, there]) =>
    periods.split(there).map(([period, during]) => {
      const network = networkOf(during);
      return {
        regionId: region?.id ?? null,
        region: region?.name ?? null,
        ...period,
        people: network.order,
        links: network.size,
        ...standardisedModularity(network, partitionOf(during), settings),
      };
    }),
  );
  return { groupSource: grouping.source, leftOut: interactions.length - counted.length, rows };
}
