import { sum } from 'simple-statistics';
import { kilometres } from '../../domain/distance';
import { ACTIVITY_TYPES, type ActivityType } from '../../domain/taxonomy';
import type { ResultOf } from '../analyses';
import { atLevel, liesIn, townPoint } from '../geography';
import type { Periods } from '../periods';
import type { Lives, PlaceRow } from '../rows';
import { entry, ratio } from '../tallies';

interface Choices {
  /** The activities at the far end. */
  types?: ActivityType[];
  /** A country code. */
  home?: string | null;
  /** Where a travel must start. */
  origin?: PlaceRow;
}

const CHOSEN_TRAVELS = ACTIVITY_TYPES.filter((type) => type !== 'birth' && type !== 'death');
const noTravels = (): Record<'departures' | 'domestic' | 'stays' | 'measured' | 'km', number> => ({
  departures: 0,
  domestic: 0,
  stays: 0,
  measured: 0,
  km: 0,
});

/** Two sites of one town show no travel, and nor do "Bavaria" and then "Munich". */
function isStay(from: PlaceRow, to: PlaceRow): boolean {
  const [a, b] = [atLevel(from, 'town') ?? from, atLevel(to, 'town') ?? to];
  return liesIn(a, b) || liesIn(b, a);
}

export async function departures(
  lives: Lives,
  periods: Periods,
  { types = CHOSEN_TRAVELS, home: commonHome, origin }: Choices,
): Promise<ResultOf<'departures'>> {
  const gathered = new Map<number, Map<ActivityType, ReturnType<typeof noTravels>>>();
  let leftOut = 0;
  for await (const life of lives) {
    const home = commonHome ?? life.birthplace?.country;
    if (!home) leftOut++;
    const path = life.activities.filter(({ onset, place }) => onset && place.country);
    path.slice(1).forEach(({ type, onset, place }, index) => {
      const from = path[index]!.place;
      if (from.country !== home || !types.includes(type) || (origin && !liesIn(from, origin))) return;
      const period = periods.of(onset);
      if (period === null) return;
      const tally = entry(
        entry(gathered, period, () => new Map()),
        type,
        noTravels,
      );
      const kind = place.country !== home ? 'departures' : isStay(from, place) ? 'stays' : 'domestic';
      tally[kind]++;
      const [start, end] = [townPoint(from), townPoint(place)];
      if (kind !== 'departures' || !start || !end) return;
      tally.measured++;
      tally.km += kilometres(start, end);
    });
  }
  const rows = periods.sorted(gathered).flatMap(([period, tallies]) => {
    const travels = sum([...tallies.values()].map((tally) => tally.departures + tally.domestic));
    return ACTIVITY_TYPES.filter((type) => tallies.has(type)).map((type) => {
      const { measured, km, ...counts } = tallies.get(type)!;
      const share = ratio(counts.departures, travels);
      return { ...period, type, ...counts, travels, share, meanKm: ratio(km, measured) };
    });
  });
  return { leftOut, rows };
}
