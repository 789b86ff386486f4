import { foldedWords } from '../../domain/names';

/** What sort of place a word of its name shows it to be. The model takes these as features, in this order. */
const WORDS_OF_SORT = {
  lodging:
    'hotel hostel inn motel lodge guesthouse ryokan airbnb apartment flat resort camp campsite campground cabin hut tavern room rooms lodging lodgings home accommodation',
  eatery: 'restaurant cafe bar pub bakery shop store diner brewery winery bistro supermarket mall',
  terminal: 'airport station terminal port harbour harbor wharf pier dock landing depot quay trailhead border',
  building:
    'museum temple shrine church cathedral abbey chapel mosque monastery convent castle palace tower hall house fort fortress gallery theatre theater university college school library centre center building mill farm ruins tomb monument memorial zoo aquarium stadium factory',
  street: 'street square plaza piazza avenue boulevard market bazaar bridge gate garden gardens cemetery',
  district: 'district quarter neighbourhood neighborhood downtown suburb suburbs area old chinatown',
  settlement: 'town city village capital hamlet settlement place metropolis',
  region: 'country state province county region kingdom prefecture territory land coast peninsula continent',
  island: 'island islands isle isles archipelago',
  water: 'lake loch lough bay sea gulf beach falls waterfall spring springs lagoon sound strait straits fjord ocean',
  river: 'river creek stream canal rio',
  height: 'mount mt mountain peak hill summit pass ridge volcano glacier col cape point rock cave lookout',
  expanse: 'park forest valley canyon desert mountains hills range reserve gorge glen plain plains wilderness',
  route: 'road highway trail track route path way railway line',
};

export type Sort = keyof typeof WORDS_OF_SORT;
export const SORTS = Object.keys(WORDS_OF_SORT) as Sort[];

const SORT_OF_WORD = new Map(SORTS.flatMap((sort) => WORDS_OF_SORT[sort].split(' ').map((word) => [word, sort])));

/** The head noun decides: the last in "Lake Street Station", and the one before "of" in "Bay of Islands". */
export function sortOf(name: string): Sort | undefined {
  const words = foldedWords(name.split(' of ')[0]!);
  return SORT_OF_WORD.get(words.findLast((word) => SORT_OF_WORD.has(word)) ?? '');
}
