import type { Place, PlaceSpan, Span } from '../domain/facts';
import { digest } from '../domain/ids';
import type { Resolution } from '../domain/resolution';
import { Candidates, isWideArea } from './candidates';
import { capitalOf, isChamberOf, isGovernment, isNational } from './capitals';
import { chainOfTitle, nameOf, namesOtherThing } from './chains';
import { Chooser, type Choice, type Question } from './chooser';
import { isNear } from './containment';
import { landsOf } from './formerStates';
import { hostOf } from './games';
import { placeKey, toPlace, type Entry, type Gazetteer } from './gazetteer';
import { nationalityIn, subjectNationality } from './nationalities';
import { Surroundings } from './surroundings';
import { isCommonName, isProperName } from './townsInName';

/** The entry that a name means or, with `site`, the entry in which the site of that name stands. */
interface Answer {
  entry: Entry | undefined;
  site?: string;
  by: Resolution | null;
}

/** "Duchy of Milan" is not in Milan. */
const TERRITORY =
  /\b(?:Kingdom|Duchy|Principality|Electorate|Republic|Empire|Sultanate|Caliphate|Khanate|Governorate|Presidency)\b/;
/** Enough of a biography to tell its subject's sport. */
const OPENING_LENGTH = 1000;

export function siteIn(parent: Entry | undefined, name: string, link?: string): Place {
  // The middle of a large region would be a wrong point.
  const point = parent && (parent.kind === 'town' || parent.isCompact) ? parent : undefined;
  // Where no town tells namesakes apart, the title's qualifier does.
  const fullName = link !== undefined && parent?.kind !== 'town' ? link : name;
  return {
    id: `site:${digest(placeKey(fullName), parent?.id)}`,
    name,
    kind: 'site',
    country: parent?.country ?? null,
    latitude: point?.latitude ?? null,
    longitude: point?.longitude ?? null,
    pointPrecision: point?.pointPrecision ?? null,
  };
}

/** Resolves the place names of one document, each in the light of the others. */
export class Geocoder {
  private readonly candidates: Candidates;
  private readonly chooser: Chooser;
  private readonly surroundings = new Surroundings();
  private readonly populations = new Map<string, number>();

  /** `text` is a biography's, whose opening tells the subject's nationality. */
  constructor(
    private readonly gazetteer: Gazetteer,
    documentNames: (string | Span)[],
    private readonly text = '',
  ) {
    this.candidates = new Candidates(gazetteer);
    this.chooser = new Chooser(this.candidates, this.surroundings);
    const spans = documentNames.map((name): Pick<Span, 'text' | 'link'> =>
      typeof name === 'string' ? { text: name } : name,
    );
    // A linked name has one meaning, which is found before any name has voted.
    const votes = [...new Map(spans.map((span) => [nameOf(span), span.link]))].map(([name, link]) => {
      const linked =
        link &&
        !namesOtherThing(link) &&
        this.named({ chain: chainOfTitle(link, this.candidates), year: undefined, isTitle: true });
      if (linked) return { name, candidates: [{ ...linked, weight: Math.max(linked.weight, 6) }] };
      return { name, candidates: isProperName(name) && !isCommonName(name) ? this.candidates.ofOrInName(name) : [] };
    });
    for (const { name, candidates } of votes) this.surroundings.add(name, candidates);
    const homeland = gazetteer.land(subjectNationality(text));
    if (homeland) this.surroundings.addHomeland(homeland);
  }

  /** The gazetteer's population of a place that `locate` returned, or of one in its `within`. A site has 0. */
  populationOf({ id }: Place): number {
    return this.populations.get(id) ?? 0;
  }

  /** `containers` are the larger places that the sentence names, smallest first. */
  locate({ link, ...span }: Span, containers: Span[], year?: number): PlaceSpan {
    const outer = containers.flatMap((container) => this.chainOfContainer(container));
    const linked = link === undefined ? undefined : this.followLink(link, nameOf(span), outer, year);
    const { entry, site, by } = linked ?? this.read(nameOf(span), outer, year, span.start);
    const lineage = entry ? [entry, ...entry.within] : [];
    for (const { id, population } of lineage) this.populations.set(id, population);
    return {
      ...span,
      // A link to something else, as from "Germany" to "Weimar Republic", must not identify this place.
      ...(linked && { link }),
      containers,
      ...(site === undefined ? toPlace(entry!) : siteIn(entry, site, linked && link)),
      resolvedBy: by,
      within: lineage.slice(site === undefined ? 1 : 0).map(toPlace),
    };
  }

  private chainOfContainer(container: Span): string[] {
    const chain = container.link === undefined ? undefined : chainOfTitle(container.link, this.candidates);
    return chain && this.candidates.of(chain[0]!).length ? chain : [nameOf(container)];
  }

  /** Undefined when the name as written says more than the link's target does. */
  private followLink(title: string, written: string, outer: string[], year: number | undefined): Answer | undefined {
    const chain = chainOfTitle(title, this.candidates);
    const name = chain[0]!;
    const question = { chain: chain.length > 1 ? chain : [name, ...outer], year, isTitle: true };
    const choice = namesOtherThing(title) ? undefined : this.named(question);
    if (choice) return { ...this.answer(name, { chain: [...chain, ...outer], year }, choice), by: 'link' };
    const isSameName = placeKey(name) === placeKey(written);
    if (!(isSameName && chain.length > 1) && this.named({ chain: [written, ...outer], year })?.isSeat === false)
      return undefined;
    const answer = this.site(name, { chain: [...chain, ...outer], year });
    return answer.entry || isSameName || !this.read(written, outer, year).entry ? answer : undefined;
  }

  private read(name: string, outer: string[], year: number | undefined, start?: number): Answer {
    const parts = this.candidates.of(name).length ? [name] : name.split(/, ?/);
    // The year of "the 1924 Olympics" is often a mention of its own.
    const yearBefore = start && /\b\d{4}(?= $)/.exec(this.text.slice(Math.max(0, start - 6), start))?.[0];
    const question = { chain: [...parts, ...outer], year: yearBefore ? Number(yearBefore) : year };
    return this.answer(name, question, this.named(question));
  }

  private answer(name: string, question: Question, choice: Choice | undefined): Answer {
    if (!choice || choice.isSeat) return this.site(name, question, choice);
    // An added dump does not say which town holds a site, and that matters more than its exact point.
    const inTown = choice.entry.kind === 'site' ? this.site(name, question) : undefined;
    return inTown?.entry?.kind === 'town' && isNear(inTown.entry, choice.entry)
      ? inTown
      : { entry: choice.entry, by: choice.by };
  }

  /** The gazetteer's reading of the first name of a chain. */
  private named(question: Question): Choice | undefined {
    const name = question.chain[0]!;
    if (!isProperName(name) && question.chain.length === 1) return undefined;
    // Some small town is called "Congress", but a text that means it says where it is.
    const isCommon = isCommonName(name) && question.chain.length === 1 && !question.isTitle;
    return this.chooser.choose(
      question,
      this.candidates.of(name).filter(({ isSeat }) => isSeat || !isCommon),
    );
  }

  /** Places what the gazetteer lacks: by a town that the sentence names, by what is known of it, or by its name. */
  private site(site: string, question: Question, known?: Choice): Answer {
    const { chain, year } = question;
    const name = chain[0]!;
    const outers = chain.slice(1).map((_, index) => ({ chain: chain.slice(index + 1), year, isContainer: true }));
    const stated = outers.map((outer) => this.named(outer)?.entry).find((outer) => outer && outer.kind !== 'site');
    if (stated?.kind === 'town') return { entry: stated, site, by: 'container' };
    if (isWideArea(name) || landsOf(name)) return { entry: stated, site, by: stated ? 'container' : null };

    const host = hostOf(name, year, this.text.slice(0, OPENING_LENGTH));
    const seat = host ? this.gazetteer.townIn(host.town, host.country) : known?.entry;
    if (seat) return { entry: seat, site, by: 'knownSite' };
    const implied = [question, ...outers]
      .map((inner) => this.chooser.choose(inner, this.candidates.inName(inner.chain[0]!)))
      .find(Boolean)?.entry;
    const capital = this.capitalFor(name, implied ?? stated, year);
    if (capital) return { entry: capital, site, by: 'capital' };
    if (!implied) return { entry: stated, site, by: stated ? 'container' : null };
    const isTerritory = implied.kind === 'town' && TERRITORY.test(name);
    return { entry: isTerritory ? implied.within.at(-1) : implied, site, by: 'nameOfSite' };
  }

  /** Where a parliament or a national body sits. `named` is the place that its name or its sentence gives. */
  private capitalFor(name: string, named: Entry | undefined, year: number | undefined): Entry | undefined {
    const nation = this.gazetteer.land(nationalityIn(name));
    // "New York State Senate" names the town's region, and "Leeds City Assembly" the town.
    const namesake = named?.kind === 'town' ? named.within.find((outer) => name.includes(outer.name)) : named;
    const land = (nation?.kind === 'region' ? nation : namesake) ?? nation;
    if (!isGovernment(name) && !isNational(name) && !(land && isChamberOf(name, land))) return undefined;
    const isUnnamed =
      !named &&
      (isCommonName(name) || /^Ministry /.test(name)) &&
      (isGovernment(name) ? !/\b(?:state|provincial)\b/i.test(name) : name.startsWith('National '));
    const home = land ?? (isUnnamed ? this.surroundings.mainCountry() : undefined);
    return home && capitalOf(this.gazetteer, home, year);
  }
}
