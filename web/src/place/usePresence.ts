import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { ask } from '../api/ask';
import { graphql, type VariablesOf } from '../api/graphql';
import { usePages } from '../api/pages';
import { PRESENCE_FACT, type Presence } from '../facts/fact';

const PRESENCE = graphql(
  `
    query PlacePresence(
      $placeId: ID!
      $from: Edtf
      $to: Edtf
      $categories: [Category!]
      $includeInferred: Boolean!
      $after: String
    ) {
      presence(
        placeId: $placeId
        from: $from
        to: $to
        categories: $categories
        includeInferred: $includeInferred
        first: 300
        after: $after
      ) {
        nodes {
          ...PresenceFact
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [PRESENCE_FACT],
);

export function usePresence(request: VariablesOf<typeof PRESENCE>): UseInfiniteQueryResult<Presence[]> {
  return usePages(
    ['presence', request],
    async (after, signal) => (await ask(PRESENCE, { ...request, after }, signal)).presence,
  );
}
