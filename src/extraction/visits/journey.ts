import type { PlaceSpan, Span } from '../../domain/facts';
import type { Status } from '../../domain/trip';
import { placeKey, type Gazetteer } from '../../places/gazetteer';
import { Geocoder } from '../../places/geocoder';
import { spanOf, type Mention } from '../mentions/mention';
import type { Word } from '../words';
import { sortOf, type Sort } from './sorts';

export type WordRange = Pick<Mention, 'first' | 'last'>;

/** A mention of a place in a travelogue. */
export interface PlaceMention extends Span, WordRange {
  index: number;
  sentence: number;
  paragraph: number;
  /** Equal for two spellings of one name. */
  key: string;
  sort: Sort | undefined;
  /** Only a proper name has one. */
  place: PlaceSpan | undefined;
  /** 0 where the gazetteer gives none. */
  population: number;
  status: Status;
  /** The chance that these words name a place. */
  confidence: number;
}

/** One place of a travelogue, with all its mentions. */
export interface Entity {
  index: number;
  name: string;
  /** The mention that names it best. */
  head: PlaceMention;
  mentions: PlaceMention[];
}

/** One travelogue's words and place mentions. */
export class Journey {
  readonly mentions: PlaceMention[];
  readonly geocoder: Geocoder;

  constructor(
    readonly text: string,
    readonly words: Word[],
    ranges: (WordRange & { confidence?: number })[],
    gazetteer: Gazetteer,
  ) {
    this.mentions = ranges.map(({ first, last, confidence = 1 }, index) => {
      const span = spanOf({ first, last }, words, text);
      const { sentence, paragraph } = words[first]!;
      const wording = { key: placeKey(span.text), sort: sortOf(span.text) };
      return {
        ...span,
        first,
        last,
        index,
        sentence,
        paragraph,
        ...wording,
        place: undefined,
        population: 0,
        status: 'visit',
        confidence,
      };
    });
    // A capital at the start of a sentence or in a heading does not make "Hotel" a name.
    const named = this.mentions.filter(
      ({ text, key, sort }) => /[\p{Lu}\p{Lo}]/u.test(text) && (!sort || key.includes(' ')),
    );
    this.geocoder = new Geocoder(
      gazetteer,
      named.map((mention) => mention.text),
    );

    // "Perth, Scotland" tells which Perth is meant wherever the name stands.
    const places = new Map<string, PlaceSpan>();
    const qualified = new Set<string>();
    named.forEach((mention, order) => {
      const next = named[order + 1];
      const isQualified = next && /^(?:,|in)$/.test(this.between(mention, next)) && !qualified.has(mention.key);
      const inside = isQualified ? this.geocoder.locate(spanOnly(mention), [spanOnly(next)]) : undefined;
      const outer = inside && this.geocoder.locate(spanOnly(next!), []);
      if (inside && outer!.kind !== 'town' && inside.within.some(({ id }) => id === outer!.id)) {
        places.set(mention.key, inside);
        qualified.add(mention.key);
      } else if (!places.has(mention.key)) places.set(mention.key, this.geocoder.locate(spanOnly(mention), []));
    });
    for (const mention of named) {
      mention.place = places.get(mention.key)!;
      mention.population = this.geocoder.populationOf(mention.place);
    }
  }

  /** The words between two mentions of one sentence, in lower case and without articles. "…" if they are far apart. */
  between(one: PlaceMention, other: PlaceMention): string {
    const [earlier, later] = one.first < other.first ? [one, other] : [other, one];
    if (earlier.sentence !== later.sentence || later.first - earlier.last > 8) return '…';
    return this.plain(earlier.last + 1, later.first)
      .replace(/(?:^| )the\b/g, '')
      .trim();
  }

  /** The last few words of the sentence before a mention, in lower case. */
  leadUp({ first, sentence }: PlaceMention, count: number): string {
    let from = first;
    while (from > first - count && this.words[from - 1]?.sentence === sentence) from--;
    return this.plain(from, first);
  }

  private plain(from: number, to: number): string {
    return this.words
      .slice(from, to)
      .map((word) => word.text.toLowerCase())
      .join(' ');
  }
}

export function spanOnly({ text, start, end }: Span): Span {
  return { text, start, end };
}
