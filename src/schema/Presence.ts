import { ArgsType, Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { TrajectoryArguments } from './arguments';
import { connectionOf } from './connections';
import { Activity, Fact, Interaction } from './facts';
import { Person } from './Person';

export const INCLUDE_INFERRED = {
  defaultValue: false,
  description: 'Also count the stay between an arrival and the next move. Such results are marked `inferred`.',
};

@ObjectType({ simpleResolvers: true, description: 'One person at a place, with the fact that puts them there.' })
export class Presence extends Fact {
  @Field(() => Person, { description: 'Who was there.' })
  person!: Person;

  @Field(() => Activity, { nullable: true, description: 'The fact, if it is an activity.' })
  activity!: Activity | null;

  @Field(() => Interaction, { nullable: true, description: 'The fact, if it is an interaction.' })
  interaction!: Interaction | null;

  @Field(() => Boolean, {
    description: 'True if the period is reached only by the stay after an arrival, or by the open end of a range.',
  })
  inferred!: boolean;

  @Field(() => Int, { nullable: true, description: 'For an arrival, the year of the next move.' })
  stayEndYear!: number | null;
}

export const PresenceConnection = connectionOf(Presence);

@InputType({ description: 'A distance around a point. The middle of a country or a region never counts as inside.' })
export class Circle {
  @Field(() => Float, { description: 'Degrees north.' })
  latitude!: number;

  @Field(() => Float, { description: 'Degrees east.' })
  longitude!: number;

  @Field(() => Float, { description: 'The radius, at most 2,000.' })
  km!: number;
}

@ArgsType()
export class PresenceArguments extends TrajectoryArguments {
  @Field(() => ID, { nullable: true, description: "A place, with all that it contains by today's borders." })
  placeId?: string | null;

  @Field(() => Circle, { nullable: true, description: 'A radius, in place of `placeId`.' })
  near?: Circle | null;

  @Field(() => Boolean, INCLUDE_INFERRED)
  includeInferred!: boolean;
}
