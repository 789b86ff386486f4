import { keepPreviousData, skipToken, useMutation, useQuery } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { print } from 'graphql';
import { ask } from './ask';
import { cache } from './cache';
import { graphql, type Operation, type ResultOf } from './graphql';

/** The answer to a query. The last answer stays while the next one loads, and null variables ask nothing. */
export function useAnswer<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables> | null,
): UseQueryResult<Data> {
  return useQuery({
    queryKey: [print(query), variables],
    queryFn: variables ? ({ signal }) => ask(query, variables, signal) : skipToken,
    placeholderData: variables ? keepPreviousData : undefined,
  });
}

/** A mutation, after which everything on the page is asked again. */
export function useChange<Data, Variables>(
  mutation: Operation<Data, Variables>,
  onDone?: (data: Data) => void,
): UseMutationResult<Data, Error, Variables> {
  return useMutation({
    mutationFn: (variables: Variables) => ask(mutation, variables),
    onSuccess(data) {
      onDone?.(data);
      return cache.invalidateQueries();
    },
  });
}

const SERVICE = graphql(`
  query Service {
    service {
      tiles
      canChange
    }
  }
`);

export function useService(): ResultOf<typeof SERVICE>['service'] | undefined {
  return useAnswer(SERVICE, {}).data?.service;
}
