import { groupBy, unique } from '../domain/collections';
import { compareText } from '../domain/ids';
import { fold } from '../domain/names';
import type { GroupSource } from './parameters';
import type { InteractionRow, Onset, PersonRow } from './rows';
import { countBy } from './tallies';

export interface Membership {
  personId: string;
  group: string;
  /** The Wikidata id of the group. */
  groupId?: string | null;
  startYear?: number | null;
  endYear?: number | null;
  isPreferred?: boolean;
}

export interface Grouping {
  source: GroupSource | null;
  /** A person's groups at a time, the main one first. */
  groupsOf(person: Pick<PersonRow, 'id'>, onset: Onset | null): string[];
}

export function isNamed({ group, groupId }: Membership, name: string): boolean {
  return groupId === name.toUpperCase() || fold(group) === fold(name);
}

/** Of several groups held at once, the main one is the preferred, else the last joined, else the largest. */
export function groupingOf(memberships: Membership[], source: GroupSource | null = null): Grouping {
  const sizes = countBy(memberships, ({ group }) => group);
  const held = groupBy(memberships, ({ personId }) => personId);
  for (const ofOne of held.values()) {
    ofOne.sort(
      (a, b) =>
        Number(b.isPreferred ?? false) - Number(a.isPreferred ?? false) ||
        (b.startYear ?? -Infinity) - (a.startYear ?? -Infinity) ||
        sizes.get(b.group)! - sizes.get(a.group)! ||
        compareText(a.group, b.group),
    );
  }
  return {
    source,
    groupsOf({ id }, onset) {
      const isHeld = ({ startYear, endYear }: Membership): boolean =>
        !onset || ((startYear ?? -Infinity) <= onset[1] && onset[0] <= (endYear ?? Infinity));
      return unique((held.get(id) ?? []).filter(isHeld).map(({ group }) => group));
    },
  };
}

export interface GroupedInteraction extends InteractionRow {
  /** The groups of each of its people. */
  groups: string[][];
}

export function withGroups(interactions: InteractionRow[], grouping: Grouping): GroupedInteraction[] {
  return interactions.map((row) => ({ ...row, groups: row.people.map((one) => grouping.groupsOf(one, row.onset)) }));
}

/** The interactions whose people both had a group at the time. */
export function betweenMembers(interactions: InteractionRow[], grouping: Grouping): GroupedInteraction[] {
  return withGroups(interactions, grouping).filter(({ groups }) => groups.every((ofOne) => ofOne.length));
}

/** Each person's main group at their last interaction with one. The interactions are in order of time. */
export function partitionOf(interactions: GroupedInteraction[]): Map<string, string> {
  const partition = new Map<string, string>();
  for (const { people, groups } of interactions)
    groups.forEach(([main], side) => main && partition.set(people[side]!.id, main));
  return partition;
}
