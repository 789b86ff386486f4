import { WIDE_AREAS } from './aliases';
import { holds } from './containment';
import { placeKey, type Entry, type Gazetteer } from './gazetteer';
import { isCommonName, townsInName } from './townsInName';
import { WEIGHTS } from './weights';

/** A place that a name may mean, or in which the site of that name may stand. */
export interface Candidate {
  entry: Entry;
  /** About log10 of the population, less for a lesser name. */
  weight: number;
  /** The name is not the entry's own, but that of something in it. */
  isSeat: boolean;
  /** The name means it so seldom that it is no clue inside a longer name. */
  isObscure?: boolean;
}

const WIDE_KEYS = new Set(WIDE_AREAS.map(placeKey));
/** Above this log population, a place is named out of all proportion to its size. */
const FAMOUS_SIZE = 5;
const ENGLISH_SPEAKING = new Set(['GB', 'IE', 'US', 'CA', 'AU', 'NZ']);
const YIELDS_TO_TOWN = -4;
/** "Arsenal F.C." is found as "Arsenal", and "South London" in London. */
const PART_OF =
  /^(?:A?FC|S[CKV]|FK|(?:[Nn]orth|[Ss]outh)?-?(?:[Ee]ast|[Ww]est)?(?:ern)?|[Cc]entral|Greater|Soviet) | (?:A\.?)?F\.?C\.?$/;
const REGION_WORD = /^(?:Province|State|Canton|County) of | (?:[Pp]rovince|[Pp]refecture|[Ss]tate|[Rr]egion|-?ken)$/;
/** A site that so many documents taught is well known. */
const WELL_TAUGHT = 4;
const LEAST_TOWN = 500;

export function isWideArea(name: string): boolean {
  return WIDE_KEYS.has(placeKey(name));
}

/** What names may mean, whatever their context. */
export class Candidates {
  private readonly byName = new Map<string, Candidate[]>();

  constructor(private readonly gazetteer: Gazetteer) {}

  /** The places that bear a name, and the towns that hold a known site of that name. */
  of(name: string): Candidate[] {
    if (!this.byName.has(name)) this.byName.set(name, isWideArea(name) ? [] : this.lookUp(name));
    return this.byName.get(name)!;
  }

  /** The places that an institution's name points to, as "University of Leeds" and "Yale Art School" do. */
  inName(name: string): Candidate[] {
    if (isWideArea(name) || this.of(name).some(({ isSeat, isObscure }) => !isSeat && !isObscure)) return [];
    for (const { town, doubt } of townsInName(name)) {
      // "University of Dorpat" does use a former name.
      const found = this.of(town).filter(({ entry, isSeat, isObscure }) =>
        // "Adelaide Oval" is no part of the Oval.
        isSeat
          ? !isObscure && (town.includes(' ') || name.startsWith(town))
          : !isObscure || (doubt === 0 && entry.kind !== 'site'),
      );
      if (found.length) return found.map(({ entry, weight }) => ({ entry, weight: weight - doubt, isSeat: true }));
    }
    return [];
  }

  ofOrInName(name: string): Candidate[] {
    return this.of(name).length ? this.of(name) : this.inName(name);
  }

  private lookUp(name: string): Candidate[] {
    const found = this.gazetteer.lookUp(name);
    if (!found.length) return this.withoutAffix(name);
    // A name that a region shares with its chief town means the town.
    const namesTown = (region: Entry): boolean =>
      found.some(
        ({ entry, match }) =>
          entry.kind === 'town' &&
          match !== 'seat' &&
          // In English, Oklahoma City is not called Oklahoma.
          !(match === 'other' && entry.name.endsWith(' City') && ENGLISH_SPEAKING.has(entry.country!)) &&
          entry.population > region.population / (holds(region, entry) ? 20 : 4),
      );
    return found.map(({ entry, match, taught, isAdded }) => {
      const learnt = WEIGHTS.taught * Math.log2(1 + taught);
      if (match === 'seat')
        return {
          entry,
          weight: learnt + (name.includes(' ') ? WEIGHTS.site : WEIGHTS.oneWordSite),
          isSeat: true,
          isObscure: taught < WELL_TAUGHT,
        };
      // A site has no population, and a dump has a hamlet or a farm for almost any word.
      const size = Math.log10(entry.population + 500);
      if (isAdded && entry.population < LEAST_TOWN) {
        const weight = entry.kind === 'site' && name.includes(' ') ? WEIGHTS.addedSite : size;
        return { entry, weight: weight + (match === 'main' ? 0 : WEIGHTS.otherName), isSeat: false, isObscure: true };
      }
      const fame = Math.max(0, size - FAMOUS_SIZE);
      const rank =
        entry.kind === 'country' ? WEIGHTS.country : entry.kind === 'region' && namesTown(entry) ? YIELDS_TO_TOWN : 0;
      const familiar = ENGLISH_SPEAKING.has(entry.country!) ? WEIGHTS.englishSpeaking : 0;
      const weight = size + fame + rank + familiar + Math.min(learnt, WEIGHTS.mostTaught);
      if (match === 'main' || taught) return { entry, weight, isSeat: false };
      const penalty =
        found[0]!.match === 'main' ? WEIGHTS.otherName - WEIGHTS.sharedOtherName * fame : WEIGHTS.otherName;
      return { entry, weight: weight + penalty, isSeat: false, isObscure: true };
    });
  }

  private withoutAffix(name: string): Candidate[] {
    const [region, whole] = [name.replace(REGION_WORD, ''), name.replace(PART_OF, '')];
    if (region !== name && !REGION_WORD.test(region)) {
      const regions = this.of(region).filter(({ entry, isSeat }) => entry.kind === 'region' && !isSeat);
      return regions.map(({ entry }) => ({ entry, weight: Math.log10(entry.population + 500), isSeat: false }));
    }
    // Affixes are taken off once: a name made of nothing else would take quadratic time.
    if (whole === name || PART_OF.test(whole) || isCommonName(whole)) return [];
    const wholes = this.of(whole).filter(({ isObscure }) => !isObscure);
    return wholes.map(({ entry, weight }) => ({ entry, weight: weight + WEIGHTS.otherName, isSeat: true }));
  }
}
