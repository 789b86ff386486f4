import { LifepathsError } from '../domain/errors';
import { MAX_PAGE_SIZE, type PageArguments } from '../schema/arguments';
import type { Connection } from '../schema/connections';

/** An item with its sort key. A cursor holds the key and the id, so pages stay right while the graph changes. */
export interface Keyed<Node> {
  key: string | number;
  node: Node;
}

export interface Page<Node> {
  total: number;
  items: Keyed<Node>[];
}

function decodeCursor(cursor: string, list: string): { afterKey: unknown; afterId: string } {
  try {
    const [owner, afterKey, afterId] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as unknown[];
    if (owner === list && typeof afterId === 'string') return { afterKey, afterId };
  } catch {
    // Reported below, like any other cursor that is not ours.
  }
  throw new LifepathsError(
    'BAD_INPUT',
    `"after" is not a cursor of ${list}. Pass an endCursor that this list returned.`,
  );
}

/** The query parameters for a page of the named list. One more row than asked for shows whether another page follows. */
export function pageParameters(
  { first, after }: PageArguments,
  list: string,
): { limit: number; afterKey: unknown; afterId: string | null } {
  if (first < 0 || first > MAX_PAGE_SIZE)
    throw new LifepathsError('BAD_INPUT', `"first" must be from 0 to ${MAX_PAGE_SIZE}, not ${first}.`);
  return { limit: first + 1, ...(after ? decodeCursor(after, list) : { afterKey: null, afterId: null }) };
}

export function toConnection<Node extends { id: string }>(
  { total, items }: Page<Node>,
  first: number,
  list: string,
): Connection<Node> {
  const edges = items.slice(0, first).map(({ key, node }) => ({
    node,
    cursor: Buffer.from(JSON.stringify([list, key, node.id])).toString('base64url'),
  }));
  const pageInfo = { hasNextPage: items.length > first, endCursor: edges.at(-1)?.cursor ?? null };
  return { edges, nodes: edges.map(({ node }) => node), pageInfo, totalCount: total };
}
