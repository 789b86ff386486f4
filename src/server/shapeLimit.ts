/**
 * Limits on the text of a query. They come before validation, which compares fields in pairs: a few kilobytes of one
 * repeated field would hold the service for seconds.
 */
import { Kind, parse, type DocumentNode, type ExecutableDefinitionNode, type SelectionSetNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { LifepathsError } from '../domain/errors';

export const MAX_QUERY_TOKENS = 3000;
const MAX_QUERY_LENGTH = 100_000;
const LIMITS = {
  depth: [20, 'levels'],
  aliases: [50, 'aliases'],
  selections: [2000, 'fields once fragments are expanded'],
  spreads: [100, 'uses of fragments'],
  repeats: [20, 'copies of one field in one place'],
} as const;

function tooLarge(most: number, what: string): LifepathsError {
  return new LifepathsError('TOO_LARGE', `This query has more than ${most} ${what}, which is the limit.`);
}

function checkDefinitions(document: DocumentNode): void {
  const definitions = document.definitions.filter((node): node is ExecutableDefinitionNode => 'selectionSet' in node);
  const fragments = new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node] as const] : [])),
  );
  const unvisited = new Set(definitions.toSorted((a, b) => b.kind.localeCompare(a.kind)));
  const counts = new Map<string, number>();
  const check = (limit: keyof typeof LIMITS, value: number): void => {
    const [most, what] = LIMITS[limit];
    if (value > most) throw tooLarge(most, what);
  };
  const count = (limit: keyof typeof LIMITS, key: string = limit): void =>
    check(limit, counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!);

  function visit(
    { selections }: SelectionSetNode,
    path: string,
    depth: number,
    open: ExecutableDefinitionNode[],
  ): void {
    check('depth', depth);
    for (const node of selections) {
      count('selections');
      if (node.kind === Kind.FIELD) {
        const below = `${path}.${(node.alias ?? node.name).value}`;
        count('repeats', below);
        if (node.alias) count('aliases');
        if (node.selectionSet) visit(node.selectionSet, below, depth + 1, open);
        continue;
      }
      count('spreads');
      if (node.kind === Kind.INLINE_FRAGMENT) visit(node.selectionSet, path, depth, open);
      // Validation reports an unknown fragment, and one that contains itself.
      const fragment = node.kind === Kind.FRAGMENT_SPREAD && fragments.get(node.name.value);
      if (!fragment || open.includes(fragment)) continue;
      unvisited.delete(fragment);
      visit(fragment.selectionSet, path, depth, [...open, fragment]);
    }
  }
  // Operations come first. A fragment that none of them uses is still validated.
  for (const node of unvisited) visit(node.selectionSet, String(node.loc!.start), 1, [node]);
}

const passed = new LRUCache<string, true>({ maxSize: 2_000_000, sizeCalculation: (_, query) => 100 + query.length });

export function checkShape(query: string): void {
  if (query.length > MAX_QUERY_LENGTH) throw tooLarge(MAX_QUERY_LENGTH, 'characters outside its variables');
  if (passed.get(query)) return;
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: MAX_QUERY_TOKENS });
  } catch {
    // Apollo reports it, with the place of the mistake.
    return;
  }
  checkDefinitions(document);
  passed.set(query, true);
}
