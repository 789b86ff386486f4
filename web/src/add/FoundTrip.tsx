import { useState, type ReactNode } from 'react';
import { TripWorkspace } from '../trip/TripWorkspace';
import type { Extracted } from './extracted';

export function FoundTrip({ text, trip }: { text: string; trip: NonNullable<Extracted['trip']> }): ReactNode {
  const [pickedId, pick] = useState<string | null>(null);
  const visits = trip.visits.map(({ entity, parent, ...visit }, index) => ({
    ...visit,
    id: String(index),
    name: entity,
    placeId: entity,
    parentId: parent === null ? null : String(parent),
    overlaps: trip.overlaps.flatMap(([area, spanning]) => (spanning === entity ? area! : [])),
  }));
  const mentions = trip.mentions.map((mention) => ({ ...mention, placeId: mention.entity }));
  return (
    <TripWorkspace visits={visits} telling={{ text, mentions }} isStored={false} pickedId={pickedId} onPick={pick} />
  );
}
