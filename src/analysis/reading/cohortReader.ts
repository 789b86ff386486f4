import { pMapIterable } from 'p-map';
import { chunk } from 'simple-statistics';
import { maxBy, unique } from '../../domain/collections';
import type { Coordinates } from '../../domain/distance';
import { compareText } from '../../domain/ids';
import type { ActivityType, Stance } from '../../domain/taxonomy';
import { cypher } from '../../graph/cypherFiles';
import type { Graph } from '../../graph/graph';
import { liesIn, townPoint } from '../geography';
import type { Cohort } from '../parameters';
import type { ActivityRow, InteractionRow, Life, PersonRow, PlaceRow } from '../rows';
import { entry } from '../tallies';
import { Groups, inGroups } from './groups';
import { findPlace, placesCalled, readPlaces, type Places } from './places';
import { onsetOf, rowsOf, type StoredTime } from './rowsOf';

interface StoredLife {
  id: string;
  birthYear: number | null;
  activities: [type: ActivityType, time: StoredTime, placeId: string, birthConfidence: number | null][];
  claimedBirth: { placeId: string | null; point: Coordinates | null } | null;
}

interface StoredInteraction {
  people: [id: string, name: string][];
  stance: Stance;
  time: StoredTime;
  placeId: string;
}

const PEOPLE_PER_READ = 2000;

/** Those with one of the cohort's citizenships and one of its occupations. Undefined where it names neither. */
async function qualified(
  { citizenship, occupation }: Cohort,
  groups: Groups,
  places: Places,
): Promise<Set<string> | undefined> {
  const sets: Set<string>[] = [];
  const demand = async (attributes: string[], choices: string[][]): Promise<void> => {
    const held = (await Promise.all(attributes.map((attribute) => groups.memberships(attribute)))).flat();
    sets.push(new Set(inGroups(held, attributes[0]!, choices).map(({ personId }) => personId)));
  };
  // Sources name one country in different ways.
  const namesOf = (text: string): string[] =>
    placesCalled(places, text).flatMap(({ kind, name, country, wikidataId }) =>
      kind === 'country' ? [name, country!, wikidataId ?? name] : [],
    );
  if (citizenship)
    await demand(
      ['citizenship'],
      citizenship.map((text) => [text, ...namesOf(text)]),
    );
  if (occupation)
    await demand(
      ['occupation', 'profession'],
      occupation.map((text) => [text]),
    );
  return sets[0] && new Set([...sets[0]].filter((id) => sets.every((set) => set.has(id))));
}

/** Reads the lives and interactions of a cohort. */
export class CohortReader {
  readonly place?: PlaceRow;
  private readonly bornIn?: PlaceRow;

  private constructor(
    private readonly graph: Graph,
    private readonly cohort: Cohort,
    readonly places: Places,
    readonly groups: Groups,
    private readonly qualified: Set<string> | undefined,
  ) {
    if (cohort.place !== undefined) this.place = findPlace(places, 'place', cohort.place);
    if (cohort.bornIn !== undefined) this.bornIn = findPlace(places, 'bornIn', cohort.bornIn);
  }

  static async open(graph: Graph, cohort: Cohort): Promise<CohortReader> {
    const [places, groups] = [await readPlaces(graph), new Groups(graph)];
    return new CohortReader(graph, cohort, places, groups, await qualified(cohort, groups, places));
  }

  /** With `anywhere`, the lives keep their activities outside the cohort's place. */
  async *lives({
    ids,
    anywhere = false,
    birthsOnly = false,
  }: { ids?: string[]; anywhere?: boolean; birthsOnly?: boolean } = {}): AsyncGenerator<Life> {
    const { minConfidence = 0, minEvents = 0 } = this.cohort;
    const everyone = ids ?? this.qualified ?? (await rowsOf(this.graph, 'people', {}, ({ id }: { id: string }) => id));
    const read = (batch: string[]): Promise<StoredLife[]> =>
      this.graph.read(cypher('analysis/lives'), { ids: batch, minConfidence, birthsOnly: birthsOnly && !minEvents });
    for await (const batch of pMapIterable(chunk([...everyone], PEOPLE_PER_READ), read, { concurrency: 2 })) {
      for (const stored of batch) {
        const life = this.lifeOf(stored);
        const here = life.activities.filter((activity) => this.isHere(activity));
        if (here.length < minEvents || (this.bornIn && !liesIn(life.birthplace, this.bornIn))) continue;
        yield anywhere ? life : { ...life, activities: here };
      }
    }
  }

  /** A test for whether a person, of all or of these, is in the cohort. */
  async membership(ids?: string[]): Promise<(personId: string) => boolean> {
    const isQualified = (id: string): boolean => this.qualified?.has(id) ?? true;
    if (!this.cohort.minEvents && !this.bornIn) return isQualified;
    const members = new Set<string>();
    for await (const { id } of this.lives({ ids: ids?.filter(isQualified), birthsOnly: true })) members.add(id);
    return (id) => members.has(id);
  }

  /** Those between two of the cohort's people. Their order is by time, and the same however they were stored. */
  async interactions(): Promise<InteractionRow[]> {
    const people = new Map<string, PersonRow>();
    const convert = ({ people: pair, stance, time, placeId }: StoredInteraction): InteractionRow | undefined => {
      const [place, onset] = [this.places.get(placeId), onsetOf(time)];
      if (!place || !this.isInPeriod({ onset }) || !this.isHere({ place })) return undefined;
      const [one, other] = pair
        .map(([id, name]) => entry(people, id, () => ({ id, name })))
        .sort((a, b) => compareText(a.id, b.id));
      return { people: [one!, other!], stance, onset, place };
    };
    const rows = await rowsOf(this.graph, 'interactions', { minConfidence: this.cohort.minConfidence ?? 0 }, convert);
    const isMember = await this.membership([...people.keys()]);
    return rows
      .filter((row) => row.people.every(({ id }) => isMember(id)))
      .sort(
        (a, b) =>
          (a.onset?.[0] ?? -Infinity) - (b.onset?.[0] ?? -Infinity) ||
          compareText(a.people[0].id, b.people[0].id) ||
          compareText(a.people[1].id, b.people[1].id),
      );
  }

  async birthPoints(interactions: InteractionRow[]): Promise<Map<string, Coordinates>> {
    const ids = unique(interactions.flatMap(({ people }) => people.map(({ id }) => id)));
    const points = new Map<string, Coordinates>();
    for await (const { id, birthPoint } of this.lives({ ids, birthsOnly: true }))
      if (birthPoint) points.set(id, birthPoint);
    return points;
  }

  private isInPeriod({ onset }: Pick<ActivityRow, 'onset'>): boolean {
    const { from = -Infinity, to = Infinity } = this.cohort;
    return onset ? from <= onset[0] && onset[1] <= to : from === -Infinity && to === Infinity;
  }

  private isHere({ place }: Pick<ActivityRow, 'place'>): boolean {
    return !this.place || liesIn(place, this.place);
  }

  /** The birth is found before the period and the place filter anything. */
  private lifeOf({ id, birthYear, activities: stored, claimedBirth }: StoredLife): Life {
    // A place is missing only if it was written after the places were read.
    const activities = stored.flatMap(([type, time, placeId, confidence]) => {
      const place = this.places.get(placeId);
      return place ? { type, onset: onsetOf(time), place, confidence } : [];
    });
    const births = activities.filter(({ type }) => type === 'birth');
    const told = maxBy(
      births,
      ({ place, confidence }) => (townPoint(place) ? 4 : place.country ? 2 : 0) + confidence!,
    )?.place;
    const claimed = this.places.get(claimedBirth?.placeId ?? '');
    const birthplace =
      [told, claimed].find(townPoint) ?? [told, claimed].find((place) => place?.country) ?? told ?? null;
    return {
      id,
      birthYear: birthYear ?? births.find(({ onset }) => onset && onset[0] === onset[1])?.onset![0] ?? null,
      birthplace,
      birthPoint: townPoint(birthplace) ?? (claimed ? null : (claimedBirth?.point ?? null)),
      activities: activities.filter((activity) => this.isInPeriod(activity)),
    };
  }
}
