import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ask } from '../api/ask';
import { cache } from '../api/cache';
import { graphql, type ResultOf, type VariablesOf } from '../api/graphql';
import { webOf, type Web } from './web';

const NETWORK = graphql(`
  query Network(
    $personId: ID
    $depth: Int!
    $first: Int!
    $from: Edtf
    $to: Edtf
    $by: Affiliation! = PARTY
    $grouped: Boolean!
  ) {
    network(personId: $personId, depth: $depth, first: $first, from: $from, to: $to) {
      truncated
      members {
        person {
          id
          name
          groups(by: $by, from: $from, to: $to) @include(if: $grouped)
        }
      }
      links {
        sourceId
        targetId
        count
        stance
      }
    }
  }
`);

export type NetworkRequest = VariablesOf<typeof NETWORK>;

const MOST_PER_EXPANSION = 200;

function part(request: NetworkRequest): Promise<ResultOf<typeof NETWORK>> {
  return cache.fetchQuery({ queryKey: ['network part', request], queryFn: () => ask(NETWORK, request) });
}

/** A network, with the partners of each person who was expanded. */
export function useNetwork(
  request: NetworkRequest,
  expandedIds: string[],
): UseQueryResult<Web & { isTruncated: boolean }> {
  return useQuery({
    queryKey: ['network', request, expandedIds],
    placeholderData: keepPreviousData,
    async queryFn() {
      const expansions = expandedIds.map((personId) => ({ ...request, personId, depth: 1, first: MOST_PER_EXPANSION }));
      const parts = (await Promise.all([request, ...expansions].map(part))).map(({ network }) => network);
      const people = parts.flatMap(({ members }) =>
        members.map(({ person: { id, name, groups } }) => ({ id, name, group: groups?.[0] })),
      );
      return {
        ...webOf(
          people,
          parts.flatMap(({ links }) => links),
        ),
        isTruncated: parts.some(({ truncated }) => truncated),
      };
    },
  });
}
