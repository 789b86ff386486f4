import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { allPages } from '../api/pages';
import { ask } from '../api/ask';
import { graphql } from '../api/graphql';
import { ofPresence, PRESENCE_FACT, type Fact } from '../facts/fact';

const CROSSINGS = graphql(
  `
    query Crossings($id: ID!, $otherId: ID!, $after: String) {
      crossings(personId: $id, withPersonId: $otherId, includeInferred: true, first: 1000, after: $after) {
        nodes {
          id
          kind
          startYear
          endYear
          own {
            ...PresenceFact
          }
          other {
            ...PresenceFact
          }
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

export interface Crossing {
  id: string;
  /** Whether a text says that the two dealt with each other. */
  isStated: boolean;
  years?: [number, number];
  own: Fact;
  other: Fact;
}

async function loadCrossings(id: string, otherId: string, signal: AbortSignal): Promise<Crossing[]> {
  const nodes = await allPages(async (after) => (await ask(CROSSINGS, { id, otherId, after }, signal)).crossings);
  return nodes.map(({ id, kind, startYear, endYear, own, other }) => ({
    id,
    isStated: kind === 'INTERACTION',
    years: startYear === null || endYear === null ? undefined : [startYear, endYear],
    own: ofPresence(own),
    other: ofPresence(other),
  }));
}

export function useCrossings(id: string, otherId: string | undefined): UseQueryResult<Crossing[]> {
  return useQuery({
    queryKey: ['crossings', id, otherId],
    queryFn: otherId ? ({ signal }) => loadCrossings(id, otherId, signal) : skipToken,
  });
}
