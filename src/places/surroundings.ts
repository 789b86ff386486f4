import type { Candidate } from './candidates';
import { distanceBetween } from './containment';
import type { Entry } from './gazetteer';
import { WEIGHTS } from './weights';

/** One name's vote for a place: the probability that the name means it. */
interface Vote {
  name: string;
  entry: Entry;
  share: number;
}

/** A neighbour at this distance counts half. */
const HALF_KM = 40;
/** The weight of "a place that the gazetteer lacks". */
const UNKNOWN_WEIGHT = 3.5;
const LEAST_SHARE = 0.05;
/** Support is full once this many other names give it. */
const FULL_VOTES = 2;
const LEAST_MAIN_VOTES = 1;
const MAIN_SHARE = 0.6;
const CELL_DEGREES = 2;
const COLUMNS = 360 / CELL_DEGREES;
/** Bounds the work for each candidate, however many places a document names. */
const VOTES_PER_CELL = 40;
const AROUND = [-COLUMNS, 0, COLUMNS].flatMap((row) => [row - 1, row, row + 1]);

function cellOf({ latitude, longitude }: Entry): number {
  return Math.floor(latitude! / CELL_DEGREES) * COLUMNS + Math.floor(longitude! / CELL_DEGREES);
}

/** The middle of a large area says little about what lies near it. */
function isLocal({ kind, radius = Infinity }: Entry): boolean {
  return kind === 'town' || radius <= 2 * HALF_KM;
}

function strength(votes: Vote[], ownName: string, worth: (vote: Vote) => number = ({ share }) => share): number {
  let total = 0;
  for (const vote of votes) if (vote.name !== ownName && (total += worth(vote)) > FULL_VOTES) return 1;
  return Math.sqrt(total / FULL_VOTES);
}

/** Where a document's places probably lie, as evidence for each of them. */
export class Surroundings {
  /** By the id of a country or region, and by the number of a map cell. */
  private readonly votes = new Map<string | number, Vote[]>();
  private readonly countries = new Map<Entry, number>();

  add(name: string, candidates: Candidate[]): void {
    const total = candidates.reduce((sum, { weight }) => sum + 10 ** weight, 10 ** UNKNOWN_WEIGHT);
    for (const { entry, weight } of candidates) {
      const vote = { name, entry, share: 10 ** weight / total };
      if (vote.share < LEAST_SHARE) continue;
      this.voteForLands(vote);
      const cell = isLocal(entry) ? this.votesAt(cellOf(entry)) : undefined;
      if (cell && cell.length < VOTES_PER_CELL) cell.push(vote);
    }
  }

  /** The subject's own country, or part of it. */
  addHomeland(entry: Entry): void {
    this.voteForLands({ name: '', entry, share: WEIGHTS.nationality });
  }

  /** The country that holds most of the document's places, if one clearly does. */
  mainCountry(): Entry | undefined {
    const total = [...this.countries.values()].reduce((sum, share) => sum + share, 0);
    return [...this.countries].find(([, share]) => share >= LEAST_MAIN_VOTES && share > MAIN_SHARE * total)?.[0];
  }

  /** What the other names add to a candidate's weight: by sharing its country or region, and by lying near it. */
  support(name: string, entry: Entry): number {
    const lineage = [entry, ...entry.within];
    const shared = (place: Entry | undefined): number => strength(this.votes.get(place?.id ?? '') ?? [], name);
    const neighbours = isLocal(entry) ? AROUND.flatMap((step) => this.votes.get(cellOf(entry) + step) ?? []) : [];
    const nearness = strength(
      neighbours,
      name,
      (vote) => vote.share / (1 + (distanceBetween(entry, vote.entry) / HALF_KM) ** 2),
    );
    const region = Math.max(shared(lineage.at(-2)), shared(lineage.at(-3)));
    // An area has no neighbours of its own, and would otherwise lose to any village among those that it holds.
    const local = isLocal(entry) ? nearness : shared(entry.radius ? entry.within[0] : entry);
    const country = shared(lineage.at(-1));
    const isAbroad = !country && entry.kind !== 'country' && this.mainCountry() !== undefined;
    return (
      (isAbroad ? WEIGHTS.abroad : WEIGHTS.sameCountry * country) +
      WEIGHTS.sameRegion * region +
      WEIGHTS.nearness * local
    );
  }

  private voteForLands(vote: Vote): void {
    const lands = [vote.entry, ...vote.entry.within].slice(-3);
    for (const { id } of lands) this.votesAt(id).push(vote);
    this.countries.set(lands.at(-1)!, (this.countries.get(lands.at(-1)!) ?? 0) + vote.share);
  }

  private votesAt(key: string | number): Vote[] {
    return this.votes.get(key) ?? this.votes.set(key, []).get(key)!;
  }
}
