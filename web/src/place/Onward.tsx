import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { placeHref } from '../shell/address';

const NEXT_PLACES = graphql(`
  query NextPlaces($placeId: ID!) {
    nextPlaces(placeId: $placeId, first: 6) {
      place {
        id
        name
      }
      trips
      lives
    }
  }
`);

export function Onward({ placeId }: { placeId: string }): ReactNode {
  const next = useAnswer(NEXT_PLACES, { placeId }).data?.nextPlaces ?? [];
  if (next.length === 0) return null;
  return (
    <p className="hint row">
      Where people went next, at any time:
      {next.map(({ place, trips, lives }) => (
        <span key={place.id}>
          <Link href={placeHref(place.id)}>{place.name}</Link> ({trips + lives})
        </span>
      ))}
    </p>
  );
}
