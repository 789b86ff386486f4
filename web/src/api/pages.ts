import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';

export interface Page<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export async function allPages<Item>(pageAfter: (cursor: string | null) => Promise<Page<Item>>): Promise<Item[]> {
  const pages = [await pageAfter(null)];
  while (pages.at(-1)!.pageInfo.hasNextPage) pages.push(await pageAfter(pages.at(-1)!.pageInfo.endCursor));
  return pages.flatMap(({ nodes }) => nodes);
}

/** A list that grows by a page at each `fetchNextPage`. */
export function usePages<Item>(
  queryKey: unknown[],
  pageAfter: (cursor: string | null, signal: AbortSignal) => Promise<Page<Item>>,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam, signal }) => pageAfter(pageParam, signal),
    initialPageParam: null as string | null,
    getNextPageParam: ({ pageInfo }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }) => pages.flatMap(({ nodes }) => nodes),
    placeholderData: keepPreviousData,
  });
}
