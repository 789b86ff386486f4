import { groupBy } from '../../domain/collections';
import { compareText } from '../../domain/ids';
import type { ResultOf } from '../analyses';
import type { Membership } from '../grouping';
import type { GroupSource } from '../parameters';

const GROUPS_SHOWN = 20;

export interface Attribute {
  groupBy: string;
  groupSource: GroupSource;
  memberships: Membership[];
}

export async function groupings(attributes: AsyncIterable<Attribute>): Promise<ResultOf<'groupings'>> {
  const rows: ResultOf<'groupings'>['rows'] = [];
  for await (const { memberships, ...attribute } of attributes) {
    const sizes = [...groupBy(memberships, ({ group }) => group)]
      .map(([group, held]) => ({ ...attribute, group, people: new Set(held.map(({ personId }) => personId)).size }))
      .sort((a, b) => b.people - a.people || compareText(a.group, b.group));
    rows.push(...sizes.slice(0, GROUPS_SHOWN));
  }
  return { rows };
}
