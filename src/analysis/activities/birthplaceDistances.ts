import { kilometres } from '../../domain/distance';
import { ACTIVITY_TYPES, type ActivityType } from '../../domain/taxonomy';
import type { ResultOf } from '../analyses';
import { histogram, summarise } from '../distances';
import { townPoint } from '../geography';
import type { With } from '../parameters';
import type { Lives } from '../rows';

const AFTER_BIRTH = ACTIVITY_TYPES.filter((type) => type !== 'birth');

export async function birthplaceDistances(
  lives: Lives,
  { types = AFTER_BIRTH, withEveryType }: With<'withEveryType', 'types'>,
): Promise<ResultOf<'birthplaceDistances'>> {
  const distances = new Map<ActivityType, number[]>(types.map((type) => [type, []]));
  let leftOut = 0;
  for await (const { birthPoint, activities } of lives) {
    const wanted = activities.filter(({ type }) => distances.has(type));
    const located = wanted.filter(({ place }) => birthPoint && townPoint(place));
    leftOut += wanted.length - located.length;
    if (withEveryType && new Set(located.map(({ type }) => type)).size < distances.size) continue;
    for (const { type, place } of located) distances.get(type)!.push(kilometres(birthPoint!, townPoint(place)!));
  }
  const found = [...distances].filter(([, km]) => km.length);
  return {
    leftOut,
    rows: found.map(([type, km]) => ({ type, ...summarise(km) })),
    bins: found.flatMap(([type, km]) => histogram(km).map((bin) => ({ type, ...bin }))),
  };
}
