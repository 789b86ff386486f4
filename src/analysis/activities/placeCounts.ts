import { compareText } from '../../domain/ids';
import type { ResultOf } from '../analyses';
import { atLevel, townPoint } from '../geography';
import type { With } from '../parameters';
import type { InteractionRow, Lives, PlaceRow } from '../rows';
import { entry } from '../tallies';

export async function placeCounts(
  lives: Lives,
  interactions: InteractionRow[],
  { level, types, limit }: With<'level', 'types' | 'limit'>,
): Promise<ResultOf<'placeCounts'>> {
  const counts = new Map<PlaceRow, { activities: number; interactions: number }>();
  let leftOut = 0;
  const count = (place: PlaceRow, kind: 'activities' | 'interactions'): void => {
    // An imported place may have a town's coordinates, and no town of the gazetteer around it.
    const holder = atLevel(place, level) ?? (level === 'town' && townPoint(place) ? place : undefined);
    if (holder) entry(counts, holder, () => ({ activities: 0, interactions: 0 }))[kind]++;
    else leftOut++;
  };
  for await (const { activities } of lives)
    for (const { type, place } of activities) if (!types || types.includes(type)) count(place, 'activities');
  if (!types) for (const { place } of interactions) count(place, 'interactions');

  const rows = [...counts]
    .map(([{ id, name, country, latitude, longitude }, facts]) => ({
      placeId: id,
      name,
      country,
      latitude,
      longitude,
      ...facts,
    }))
    .sort((a, b) => b.activities + b.interactions - a.activities - a.interactions || compareText(a.placeId, b.placeId));
  return { totalPlaces: rows.length, leftOut, rows: rows.slice(0, limit) };
}
