import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { FactArguments } from './arguments';
import { connectionOf } from './connections';
import { enumOf } from './enums';
import { Person } from './Person';
import { INCLUDE_INFERRED, Presence } from './Presence';

const CROSSING_KINDS = ['interaction', 'co_presence'] as const;
const CrossingKindEnum = enumOf(
  'CrossingKind',
  CROSSING_KINDS,
  'A text states an interaction. Co-presence is only two facts in one town, or at one site, whose times overlap.',
);

@ObjectType({ simpleResolvers: true, description: 'A point at which two lives touch.' })
export class Crossing {
  @Field(() => ID, { description: 'The same in every graph made from the same documents.' })
  id!: string;

  @Field(() => CrossingKindEnum, { description: 'Whether a text says that the two dealt with each other.' })
  kind!: (typeof CROSSING_KINDS)[number];

  @Field(() => Person, { description: 'The other person.' })
  person!: Person;

  @Field(() => Presence, { description: 'What puts the person asked about there.' })
  own!: Presence;

  @Field(() => Presence, { description: 'What puts the other person there. For an interaction, the same fact.' })
  other!: Presence;

  @Field(() => Boolean, { description: 'Whether it rests on an inferred stay, or on the open end of a range.' })
  inferred!: boolean;

  @Field(() => Int, { nullable: true, description: 'The first year in which both may have been there.' })
  startYear!: number | null;

  @Field(() => Int, { nullable: true, description: 'The last year in which both may have been there.' })
  endYear!: number | null;
}

export const CrossingConnection = connectionOf(Crossing);

@ArgsType()
export class CrossingArguments extends FactArguments {
  @Field(() => ID, { description: 'Whose path.' })
  personId!: string;

  @Field(() => ID, { nullable: true, description: 'Only crossings with this person.' })
  withPersonId?: string | null;

  @Field(() => CrossingKindEnum, { nullable: true, description: 'Only this kind.' })
  kind?: Crossing['kind'] | null;

  @Field(() => Boolean, INCLUDE_INFERRED)
  includeInferred!: boolean;
}
