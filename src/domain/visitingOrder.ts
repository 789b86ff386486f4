/** The visiting-order graph: a tree of visits in which the children of each visit form one chain. */

/** A visit in a list that is in visiting order. */
export interface VisitNode {
  /** The index of the visit that contains it. */
  parent: number | null;
  /** Its turn cannot be told, so it has no transitions. */
  unknownTime: boolean;
}

/** One moment of a journey. */
export interface Stop<Key> {
  /** The places where it was, from the largest to the smallest. */
  path: Key[];
  unknownTime?: boolean;
}

export interface NestedVisit<Key, Told> extends VisitNode {
  key: Key;
  /** The stop with which it began, here or at a place inside. */
  opener: Told;
  /** The stops that were at this place itself. */
  stops: Told[];
}

export const VISIT_ORDERS = ['before', 'after', 'contains', 'within', 'same', 'unknown'] as const;
export type VisitOrder = (typeof VISIT_ORDERS)[number];

/** The visits that a series of stops makes. A visit lasts until a stop lies outside it, so a return is a new one. */
export function nest<Told extends Stop<unknown>>(stops: Told[]): NestedVisit<Told['path'][number], Told>[] {
  const visits: NestedVisit<unknown, Told>[] = [];
  const open: number[] = [];
  for (const stop of stops) {
    stop.path.forEach((key, depth) => {
      if (visits[open[depth] ?? -1]?.key === key) return;
      const unknownTime = Boolean(stop.unknownTime) && depth === stop.path.length - 1;
      const visit = { key, parent: open[depth - 1] ?? null, unknownTime, opener: stop, stops: [] };
      open.splice(depth, Infinity, visits.push(visit) - 1);
    });
    visits[open[stop.path.length - 1]!]!.stops.push(stop);
  }
  return visits;
}

/** For each visit, the index of the sibling that follows it. */
export function successors(visits: VisitNode[]): (number | null)[] {
  const next: (number | null)[] = visits.map(() => null);
  const lastChild = new Map<number | null, number>();
  visits.forEach(({ parent, unknownTime }, index) => {
    if (unknownTime) return;
    if (lastChild.has(parent)) next[lastChild.get(parent)!] = index;
    lastChild.set(parent, index);
  });
  return next;
}

/** A visit and those that contain it, the outermost first. */
export function lineage(visits: VisitNode[], index: number): number[] {
  const line = [];
  for (let at: number | null = index; at !== null; at = visits[at]!.parent) line.push(at);
  return line.reverse();
}

/** How one visit stands to another. Two that are not siblings take the order of their ancestors who are. */
export function orderBetween(visits: VisitNode[], one: number, other: number): VisitOrder {
  if (one === other) return 'same';
  const [ours, theirs] = [lineage(visits, one), lineage(visits, other)];
  const fork = ours.findIndex((visit, depth) => visit !== theirs[depth]);
  if (fork < 0) return 'contains';
  if (fork === theirs.length) return 'within';
  const [a, b] = [ours[fork]!, theirs[fork]!];
  if (visits[a]!.unknownTime || visits[b]!.unknownTime) return 'unknown';
  return a < b ? 'before' : 'after';
}
