import { ArgsType, Field, registerEnumType } from 'type-graphql';
import type { TimeValue } from '../domain/time';
import { Edtf } from './Time';

/** Each with its Wikidata property. */
const AffiliationEnum = { PARTY: 'P102', OCCUPATION: 'P106', CITIZENSHIP: 'P27' };
registerEnumType(AffiliationEnum, {
  name: 'Affiliation',
  description: 'A kind of group that Wikidata puts people in.',
});

@ArgsType()
export class GroupArguments {
  @Field(() => AffiliationEnum, { description: 'Which kind of group.' })
  by!: string;

  @Field(() => Edtf, { nullable: true, description: 'Leaves out those that the person had left by then.' })
  from?: TimeValue | null;

  @Field(() => Edtf, { nullable: true, description: 'Leaves out those that the person joined later.' })
  to?: TimeValue | null;
}
