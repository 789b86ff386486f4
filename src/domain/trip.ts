import type { Place, Span, TimeSpan } from './facts';
import type { VisitNode } from './visitingOrder';

/** From the closest contact with a place to none. The model's outputs follow this order. */
export const STATUSES = ['visit', 'plan_to_visit', 'see', 'visit_past', 'visit_future', 'unknown_or_not'] as const;
export type Status = (typeof STATUSES)[number];

export interface TripMention extends Span {
  /** The name that all mentions of this place share. No other place of the document has it. */
  entity: string;
  status: Status;
}

export interface Visit extends VisitNode {
  entity: string;
  time: TimeSpan | null;
}

export interface TripPlace extends Place {
  entity: string;
  /** The places that contain it today, from the smallest to the country. */
  within: Place[];
}

/** All that is read from one travelogue. */
export interface Trip {
  traveller: string | null;
  mentions: TripMention[];
  /** In visiting order, each before those that it contains. */
  visits: Visit[];
  /** Entities that partly cover each other. The second of a pair takes no part in transitions. */
  overlaps: [string, string][];
  /** Where each entity is. */
  places: TripPlace[];
}

export function meansVisited(status: Status): boolean {
  return status === 'visit' || status === 'plan_to_visit';
}

/** Mention label aggregation: a place has the status of its closest mention. */
export function overallStatus(mentions: { status: Status }[]): Status {
  return STATUSES.find((status) => mentions.some((mention) => mention.status === status))!;
}

/** The visits, with those that only overlap others taken out of the order. */
export function orderedNodes({
  visits,
  overlaps,
}: {
  visits: Omit<Visit, 'time'>[];
  overlaps: Trip['overlaps'];
}): VisitNode[] {
  const spanning = new Set(overlaps.map(([, second]) => second));
  return visits.map(({ entity, parent, unknownTime }) => ({
    parent,
    unknownTime: unknownTime || spanning.has(entity),
  }));
}
