import { LifepathsError } from '../domain/errors';
import { MAX_PAGE_SIZE, type PageArguments } from '../schema/arguments';
import type { Connection, PageInfo } from '../schema/connections';
import { checkRange } from './factFilter';

/** An item with its sort key. A cursor holds the key and the id, so pages stay right while the graph changes. */
export interface Keyed<Node> {
  key: string | number | (string | number)[];
  node: Node;
}

export interface Page<Node> {
  /** A function is called only if the request asks for the total. */
  total: number | (() => Promise<number>);
  items: Keyed<Node>[];
}

export interface PageParameters {
  limit: number;
  afterKey: Keyed<unknown>['key'] | null;
  afterId: string | null;
}

function decodeCursor(cursor: string, list: string): Omit<PageParameters, 'limit'> {
  try {
    const [owner, afterKey, afterId] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as unknown[];
    const isKey = [afterKey].flat().every((part) => typeof part === 'string' || typeof part === 'number');
    if (owner === list && isKey && typeof afterId === 'string')
      return { afterKey: afterKey as Keyed<unknown>['key'], afterId };
  } catch {
    // Reported below, like any other cursor that is not ours.
  }
  throw new LifepathsError(
    'BAD_INPUT',
    `"after" is not a cursor of ${list}. Pass an endCursor that this list returned.`,
  );
}

/** The query parameters for a page of the named list. One more row than asked for shows whether another page follows. */
export function pageParameters({ first, after }: PageArguments, list: string): PageParameters {
  return {
    limit: checkRange('first', first, 0, MAX_PAGE_SIZE) + 1,
    ...(after ? decodeCursor(after, list) : { afterKey: null, afterId: null }),
  };
}

/** A class, since the getters of an object literal would keep each answer alive until a full garbage collection. */
class PageOfList<Node extends { id: string }> implements Connection<Node> {
  readonly nodes: Node[];
  private readonly shown: Keyed<Node>[];
  private counted?: Promise<number>;

  constructor(
    private readonly page: Page<Node>,
    first: number,
    private readonly list: string,
  ) {
    this.shown = page.items.slice(0, first);
    this.nodes = this.shown.map(({ node }) => node);
  }

  get edges(): Connection<Node>['edges'] {
    return this.shown.map((item) => ({ node: item.node, cursor: this.cursorOf(item) }));
  }

  get pageInfo(): PageInfo {
    const last = this.shown.at(-1);
    return { hasNextPage: this.page.items.length > this.shown.length, endCursor: last ? this.cursorOf(last) : null };
  }

  get totalCount(): number | Promise<number> {
    const { total } = this.page;
    return typeof total === 'number' ? total : (this.counted ??= total());
  }

  private cursorOf({ key, node }: Keyed<Node>): string {
    return Buffer.from(JSON.stringify([this.list, key, node.id])).toString('base64url');
  }
}

export function toConnection<Node extends { id: string }>(
  page: Page<Node>,
  first: number,
  list: string,
): Connection<Node> {
  return new PageOfList(page, first, list);
}
