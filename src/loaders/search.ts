import { unique } from '../domain/collections';
import { LifepathsError } from '../domain/errors';
import { foldedWords } from '../domain/names';
import type { SearchArguments } from '../schema/arguments';
import type { Connection } from '../schema/connections';
import type { Loaders } from './loaders';
import { pageParameters, toConnection, type Keyed } from './paging';

const LISTS = {
  people: { Label: 'Person', it: 'person', shown: '<person>', FACT_EDGES: 'DID|TOOK_PART' },
  places: { Label: 'Place', it: 'place', shown: '<place>', FACT_EDGES: 'AT' },
};
const MAX_SEARCH_LENGTH = 200;
const MAX_SEARCH_WORDS = 16;

/** Folded words are lower-case letters and digits, so none can be an operator of Lucene's. */
function fuzzyQuery(words: string[]): string {
  const typos = (word: string): number => (word.length < 3 ? 0 : word.length < 8 ? 1 : 2);
  return words.map((word) => `+${word}~${typos(word)}`).join(' ');
}

function wordsOf(search: string): string[] {
  const words = foldedWords(search.slice(0, MAX_SEARCH_LENGTH));
  if (search.length <= MAX_SEARCH_LENGTH && words.length <= MAX_SEARCH_WORDS) return words;
  throw new LifepathsError(
    'TOO_LARGE',
    `"search" may have ${MAX_SEARCH_LENGTH} characters and ${MAX_SEARCH_WORDS} words at most.`,
  );
}

/** Names that hold all the words. Only where none does are typos forgiven. */
export async function searchNamed<Node extends { id: string }>(
  loaders: Loaders,
  list: keyof typeof LISTS,
  { search, orderBy, ...page }: SearchArguments,
): Promise<Connection<Node>> {
  const paging = pageParameters(page, list);
  const words = wordsOf(search ?? '');
  const order = orderBy ?? (words.length ? 'match' : 'name');
  // A search of only punctuation matches nothing, while no search at all lists everything.
  if (!words.length && search?.trim()) return toConnection({ total: 0, items: [] }, page.first, list);
  if (!words.length && order === 'name') {
    const items = await loaders.read<Keyed<Node>>('read/listNamed', { ...paging }, LISTS[list]);
    return toConnection({ items, total: () => loaders.count('read/countNamed', {}, LISTS[list]) }, page.first, list);
  }

  const longestFirst = unique(words).sort((a, b) => b.length - a.length);
  const parameters = { ...paging, order, name: words.join(' '), words: longestFirst, fuzzy: fuzzyQuery(longestFirst) };
  const matching = async (match: string): Promise<Connection<Node>> => {
    const parts = { ...LISTS[list], match };
    const items = await loaders.read<Keyed<Node>>('read/searchNamed', parameters, parts);
    const total = items.length || page.after ? () => loaders.count('read/countFound', parameters, parts) : 0;
    return toConnection({ items, total }, page.first, list);
  };
  if (!words.length) return matching('<anyWords>');
  const literal = await matching('<holdingWords>');
  return literal.nodes.length || (await literal.totalCount) ? literal : matching('<nearWords>');
}
