import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { ActivityTypeEnum, CategoryEnum, OrderEnum, RoleEnum, StanceEnum } from './enums';
import { Evidence } from './Evidence';
import { Person } from './Person';
import { Place } from './Place';
import { Time } from './Time';

@ObjectType({ simpleResolvers: true })
export abstract class Fact {
  @Field(() => ID, { description: 'The same in every graph made from the same documents.' })
  id!: string;

  @Field(() => String, { description: 'A one-line summary.' })
  name!: string;

  @Field(() => Time, { nullable: true, description: 'Null if undated.' })
  time!: Time | null;

  @Field(() => Place, { description: 'The most specific place named.' })
  place!: Place;

  @Field(() => Float, { description: 'The estimated chance that the fact is right, from its surest telling.' })
  confidence!: number;

  @Field(() => [Evidence], { description: 'Every telling of the fact, the surest first.' })
  evidence!: Evidence[];
}

@ObjectType({ simpleResolvers: true, description: 'The step from one dated activity of a life to the next.' })
export class Transition {
  @Field(() => ID, { description: 'The next activity, whether or not it passes the filters.' })
  activityId!: string;

  @Field(() => OrderEnum, { description: 'Whether the dates alone give this order.' })
  order!: string;

  @Field(() => Int, { description: 'The years between the two starts.' })
  gapYears!: number;

  @Field(() => Int, { nullable: true, description: 'The distance, if both places are located to the town.' })
  km!: number | null;
}

@ObjectType({ simpleResolvers: true, description: 'One person at one place and time, doing one kind of thing.' })
export class Activity extends Fact {
  @Field(() => ActivityTypeEnum, { description: 'One of 24 types.' })
  type!: string;

  @Field(() => CategoryEnum, { description: 'The group of its type.' })
  category!: string;

  @Field(() => RoleEnum, { nullable: true, description: 'A death with the role BURIAL gives no place of death.' })
  role!: string | null;

  @Field(() => Transition, { nullable: true, description: 'Null for the last dated activity and for undated ones.' })
  next!: Transition | null;

  @Field(() => Person, { description: 'Who did it.' })
  person!: Person;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Two people dealing directly with each other at one place and time.',
})
export class Interaction extends Fact {
  @Field(() => StanceEnum, { description: 'How they stood to each other.' })
  stance!: string;

  @Field(() => [Person], { description: 'The two people, in the order of their spans in the evidence.' })
  people!: Person[];
}
