import { groupingOf, type Membership } from '../analysis/grouping';
import { joinRecords, type PersonIdentity, type PersonRecord } from '../analysis/reading/joinRecords';
import { ALWAYS } from '../domain/presenceKeys';
import { yearOf } from '../domain/time';
import type { GroupArguments } from '../schema/Affiliation';
import { GROUP_PROPERTIES } from '../wikidata/claimNames';
import { periodOf } from './factFilter';
import type { Loaders } from './loaders';

interface Candidates {
  records: PersonRecord[];
  people: PersonIdentity[];
}

async function fromWikidata(loaders: Loaders, id: string, attribute: string): Promise<Membership[]> {
  const property = GROUP_PROPERTIES.get(attribute);
  return (await loaders.value<Membership[]>(id, 'read/groupsOfPeople', undefined, { property })) ?? [];
}

async function fromTables(loaders: Loaders, id: string, attribute: string): Promise<Membership[]> {
  const found = await loaders.load<Candidates>(id, 'read/recordsOfPeople', undefined, { attribute });
  return found ? joinRecords(found.records, found.people) : [];
}

/** One person's sources are never mixed, since each has its own name for a group. */
export async function groupsOf(
  loaders: Loaders,
  id: string,
  { by, groupSource, ...period }: GroupArguments,
): Promise<string[]> {
  const { from, to } = periodOf(period) ?? ALWAYS;
  const claimed = groupSource === 'table' ? [] : await fromWikidata(loaders, id, by);
  const memberships = claimed.length || groupSource === 'wikidata' ? claimed : await fromTables(loaders, id, by);
  return groupingOf(memberships).groupsOf({ id }, [yearOf(from), yearOf(to)]);
}
