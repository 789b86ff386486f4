import { groupBy, unique } from '../domain/collections';
import type { Infobox } from '../domain/document';
import type { PersonSpan, PlaceSpan, Span, TimeSpan } from '../domain/facts';
import { singleSpaced } from '../domain/text';
import { parseEdtf } from '../domain/time';
import type { Gazetteer } from '../places/gazetteer';
import { Geocoder } from '../places/geocoder';
import type { Candidate } from './classify/candidateScene';
import { lifeDates, withInfoboxDates, type LifeDates } from './dates/lifeDates';
import { resolveTimes, restsOnLife } from './dates/resolveTimes';
import type { Presence } from './findings';
import { spanOf, type Mention } from './mentions/mention';
import { SUBJECT } from './mentions/people';
import type { Word } from './words';

/** One document's mentions resolved: who each name is, when each time, and where each place. */
export class Story {
  readonly life: LifeDates;
  private readonly sentences: Map<number, Word[]>;
  private readonly times: Map<Mention, TimeSpan>;
  private readonly subjectNames: Mention[];
  private readonly subjectSentences: Set<number>;
  /** For each mention, the last name of the subject before it. */
  private readonly subjectBefore = new Map<Mention, Mention | undefined>();
  /** By person. */
  private readonly links: Map<number | undefined, string | undefined>;
  private readonly geocoder: Geocoder;

  constructor(
    readonly text: string,
    readonly words: Word[],
    mentions: Mention[],
    private readonly names: string[],
    gazetteer: Gazetteer,
    infobox: Infobox,
  ) {
    this.sentences = groupBy(words, (word) => word.sentence);
    this.subjectNames = mentions.filter((mention) => mention.person === SUBJECT);
    this.subjectSentences = new Set(this.subjectNames.map((name) => this.sentenceNumber(name)));
    let latest: Mention | undefined;
    for (const mention of mentions) {
      this.subjectBefore.set(mention, latest);
      if (mention.person === SUBJECT) latest = mention;
    }
    // The name may stand once as a heading before the sentence that gives the dates.
    const leads = this.subjectNames.slice(0, 2).map((name) => lifeDates(this.sentenceOf(name)));
    const life =
      leads.find((lead) => lead.end > 0) ??
      lifeDates({ text: text.split('\n\n', 1)[0]!.split(/[a-z]{4}\. /, 1)[0]!, start: 0, end: 0 });
    this.life = withInfoboxDates(life, infobox);
    this.links = new Map(mentions.map(({ person, link }) => [person, link]));

    const times = mentions.filter((mention) => mention.kind === 'time');
    const values = resolveTimes(
      times.map((time) => this.span(time)),
      text,
      this.life,
    );
    this.times = new Map(times.map((time, index) => [time, values[index]!]));
    const places = mentions.filter((mention) => mention.kind === 'place');
    this.geocoder = new Geocoder(
      gazetteer,
      [...places.map((place) => this.span(place)), ...infobox.flatMap((entry) => entry.places)],
      text,
    );
  }

  span(mention: Mention): Span {
    return spanOf(mention, this.words, this.text);
  }

  sentenceNumber(mention: Mention): number {
    return this.words[mention.first]!.sentence;
  }

  sentenceOf(mention: Mention): Span {
    const words = this.sentences.get(this.sentenceNumber(mention))!;
    return spanOf({ first: 0, last: words.length - 1 }, words, this.text);
  }

  /** The rest of a mention's sentence, with plain spaces. */
  around(mention: Mention): { before: string; after: string } {
    const [sentence, { start, end }] = [this.sentenceOf(mention), this.span(mention)];
    const plain = (from: number, to: number): string => singleSpaced(this.text.slice(from, to));
    return { before: plain(sentence.start, start), after: plain(end, sentence.end) };
  }

  /** The ways in which the text writes the subject's name. */
  subjectAliases(): string[] {
    return unique(this.subjectNames.map((name) => singleSpaced(this.span(name).text)));
  }

  /** The Wikipedia title that a person's name is linked to. */
  linkOf(person: number): string | undefined {
    return this.links.get(person);
  }

  /** Undefined for someone whom the document never names. */
  person({ person, told, place }: Presence): PersonSpan | undefined {
    const mention = told ?? this.subjectBefore.get(place);
    const name = this.names[person];
    // The subject is known by the document, and a pronoun takes its person's link.
    const link = person === SUBJECT ? undefined : this.linkOf(person);
    return mention && name ? { ...this.span({ ...mention, link }), name } : undefined;
  }

  time({ time, person }: Presence): TimeSpan | null {
    if (!time) return null;
    const resolved = this.times.get(time)!;
    if (person === SUBJECT || !restsOnLife(resolved)) return resolved;
    const hasSubject =
      this.subjectSentences.has(this.sentenceNumber(time)) || /\bs?he\b/i.test(this.sentenceOf(time).text);
    return hasSubject
      ? resolved
      : { ...this.span(time), value: /^\d{4}\b/.test(resolved.text) ? `${resolved.text.slice(0, 4)}/..` : null };
  }

  place(presence: Presence): PlaceSpan {
    const containers = presence.containers.map((container) => this.span(container));
    return this.locate(this.span(presence.place), containers, this.time(presence));
  }

  locate(place: Span, containers: Span[], time: TimeSpan | null): PlaceSpan {
    const { start, end } = parseEdtf(time?.value ?? this.life.born?.value ?? '') ?? {};
    return this.geocoder.locate(place, containers, (end ?? start)?.year);
  }

  /** A dated presence as a ready-made candidate in its one sentence. */
  asCandidate(presence: Presence): Candidate | undefined {
    const [person, time] = [this.person(presence), this.time(presence)];
    const place = this.span(presence.place).text;
    return person && time
      ? {
          title: this.names[SUBJECT],
          text: this.evidence(presence).text,
          people: [person.text],
          time: time.text,
          place,
        }
      : undefined;
  }

  /** The sentence that tells a fact: the later of its time's and its place's, since the other is pointed back to. */
  evidence({ time, place }: Presence): Span {
    return this.sentenceOf(time && time.first > place.first ? time : place);
  }
}
