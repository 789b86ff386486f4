import type { Period } from './presenceKeys';
import type { ActivityType, Role } from './taxonomy';
import type { Day } from './time';

/** A dated activity. */
export interface Whereabouts extends Period {
  type: ActivityType | null;
  role: Role | null;
  /** A range states its own end. */
  isRange: boolean;
  /** The town (for a place outside any, the nearest known area), then all that contain it. */
  areaIds: string[];
  country: string | null;
}

const POSTS: Whereabouts['type'][] = ['career', 'education', 'military'];

export function arrives({ type, role }: Pick<Whereabouts, 'type' | 'role'>): boolean {
  return role === 'arrival' || (type === 'settlement' && role !== 'departure');
}

/** Whether it can begin or end a stay by where it is. Of any other, only the area itself matters. */
export function needsContainers({ type, role }: Pick<Whereabouts, 'type' | 'role'>): boolean {
  return Boolean(role) || type === 'settlement' || POSTS.includes(type);
}

function liesIn(inner: Whereabouts, outer: Whereabouts): boolean {
  return inner.areaIds.includes(outer.areaIds[0]!);
}

function endOfStay(life: Whereabouts[], index: number): Whereabouts | undefined {
  const arrival = life[index]!;
  let postElsewhere: Whereabouts | undefined;
  for (let at = index + 1; at < life.length; at++) {
    const next = life[at]!;
    const [isAround, isInside] = [liesIn(arrival, next), liesIn(next, arrival)];
    // A stated departure shows that a post elsewhere was no move.
    if (next.role === 'departure' && isAround) return next;
    // "Settled in Chicago" and "emigrated to America" may be one move.
    const moves = arrives(next) ? isInside || !isAround : next.role === 'departure' && !isInside;
    if (moves || next.type === 'death') return postElsewhere ?? next;
    if (POSTS.includes(next.type) && next.country && !isAround && !isInside) postElsewhere ??= next;
  }
  return postElsewhere;
}

/** For each activity of a life in order: if it is an arrival, the day of the next move. No next move, no stay. */
export function stayEnds(life: Whereabouts[]): (Day | null)[] {
  return life.map((step, index) => {
    const end = arrives(step) && !step.isRange ? endOfStay(life, index)?.from : undefined;
    return end !== undefined && end > step.to ? end : null;
  });
}
