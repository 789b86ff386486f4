import { groupBy, maxBy, unique } from '../../domain/collections';
import { LifepathsError } from '../../domain/errors';
import type { Graph } from '../../graph/graph';
import { GROUP_PROPERTIES } from '../../wikidata/claimNames';
import { groupingOf, isNamed, type Grouping, type Membership } from '../grouping';
import type { Attribute } from '../interactions/groupings';
import { GROUP_SOURCES, type GroupSource, type With } from '../parameters';
import { asProfessions } from '../professionOf';
import { joinRecords, type PersonIdentity, type PersonRecord } from './joinRecords';
import { rowsOf } from './rowsOf';

const MEND = 'Run "lifepaths wikidata link" or import a table of people. The analysis "groupings" lists what is known.';

/** The memberships in the groups that a user names. Each choice is a list of names for one group. */
export function inGroups(memberships: Membership[], attribute: string, choices: string[][]): Membership[] {
  if (!memberships.length)
    throw new LifepathsError('NOT_FOUND', `Nobody in the graph has a known ${attribute}. ${MEND}`);
  const groups = [...groupBy(memberships, ({ group, groupId }) => groupId ?? group).values()];
  const chosen = choices.flatMap((names) => {
    const found = groups.filter(([member]) => names.some((name) => isNamed(member!, name)));
    if (found.length) return found;
    const largest = groups
      .sort((a, b) => b.length - a.length)
      .slice(0, 8)
      .map(([member]) => member!.group);
    throw new LifepathsError(
      'NOT_FOUND',
      `Nobody has the ${attribute} "${names[0]}". The commonest are: ${largest.join('; ')}.`,
    );
  });
  return choices.length ? unique(chosen).flat() : memberships;
}

/** Who belongs to what, from Wikidata's claims and from imported tables. */
export class Groups {
  private identities?: Promise<PersonIdentity[]>;

  constructor(private readonly graph: Graph) {}

  async memberships(attribute: string, source?: GroupSource): Promise<Membership[]> {
    if (!source) return (await Promise.all(GROUP_SOURCES.map((each) => this.memberships(attribute, each)))).flat();
    const stated = await this.stated(attribute, source);
    // A table's own column of professions holds occupations by another name.
    return attribute === 'profession'
      ? asProfessions([...stated, ...(await this.stated('occupation', source))])
      : stated;
  }

  /** Sources are never mixed: a table's "Democrat" and Wikidata's "Democratic Party" would count as opponents. */
  async grouping({
    groupBy: name,
    groups = [],
    groupSource,
  }: With<never, 'groupBy' | 'groups' | 'groupSource'>): Promise<Grouping> {
    if (name === undefined) return groupingOf([]);
    const attribute = name.trim().toLowerCase();
    const offers = await Promise.all(
      (groupSource ? [groupSource] : GROUP_SOURCES).map(async (source) => ({
        source,
        held: await this.memberships(attribute, source),
      })),
    );
    const { source, held } = maxBy(offers, ({ held }) => new Set(held.map(({ personId }) => personId)).size)!;
    return groupingOf(
      inGroups(
        held,
        attribute,
        groups.map((group) => [group]),
      ),
      source,
    );
  }

  async *attributes(isMember: (personId: string) => boolean): AsyncGenerator<Attribute> {
    const columns = await rowsOf(this.graph, 'attributes', {}, ({ attribute }: { attribute: string }) => attribute);
    for (const attribute of unique([...GROUP_PROPERTIES.keys(), 'profession', ...columns])) {
      for (const groupSource of GROUP_SOURCES) {
        const memberships = (await this.memberships(attribute, groupSource)).filter(({ personId }) =>
          isMember(personId),
        );
        yield { groupBy: attribute, groupSource, memberships };
      }
    }
  }

  private async stated(attribute: string, source: GroupSource): Promise<Membership[]> {
    const property = GROUP_PROPERTIES.get(attribute);
    if (source === 'wikidata') return property ? rowsOf(this.graph, 'claims', { property }) : [];
    const records = await rowsOf<PersonRecord>(this.graph, 'records', { attribute });
    return records.length ? joinRecords(records, await (this.identities ??= rowsOf(this.graph, 'identities'))) : [];
  }
}
