import { ArgsType, Field } from 'type-graphql';
import { GROUP_SOURCES, type GroupSource } from '../analysis/parameters';
import type { TimeValue } from '../domain/time';
import { enumOf } from './enums';
import { Edtf } from './Time';

const AffiliationEnum = enumOf('Affiliation', ['party', 'occupation', 'citizenship'], 'A kind of group of people.');
export const GroupSourceEnum = enumOf(
  'GroupSource',
  GROUP_SOURCES,
  "Wikidata's claims, or an imported table of people.",
);

@ArgsType()
export class GroupArguments {
  @Field(() => AffiliationEnum, { description: 'Which kind of group.' })
  by!: string;

  @Field(() => GroupSourceEnum, {
    nullable: true,
    description: 'Where the groups come from. If left out, Wikidata, or a table if Wikidata gives this person none.',
  })
  groupSource?: GroupSource | null;

  @Field(() => Edtf, { nullable: true, description: 'Leaves out those that the person had left by then.' })
  from?: TimeValue | null;

  @Field(() => Edtf, { nullable: true, description: 'Leaves out those that the person joined later.' })
  to?: TimeValue | null;
}
