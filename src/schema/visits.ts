import { Field, ID, Int, ObjectType } from 'type-graphql';
import { VISIT_ORDERS, type VisitNode } from '../domain/visitingOrder';
import { enumOf, StatusEnum } from './enums';
import { Span } from './Evidence';
import { Place } from './Place';
import { atMost } from './sizes';
import { Time } from './Time';

export const VisitOrderEnum = enumOf('VisitOrder', VISIT_ORDERS, 'How one visit stands to another.');

/** What the count of objects takes a long list to hold. Such a list has no pages, and its length follows the text's. */
export const LONG_LIST = 1000;

@ObjectType({ description: 'One stay at a place. A return to the place is another visit.' })
export class Visit {
  @Field(() => ID, { description: 'The same in every graph made from the same documents.' })
  id!: string;

  @Field(() => String, { description: "The place as a travelogue writes it. For a life, today's name." })
  name!: string;

  @Field(() => Place, { description: 'Where it was.' })
  place!: Place;

  @Field(() => Time, { nullable: true, description: 'Its first date, if the text gives one.' })
  time!: Time | null;

  @Field(() => ID, { nullable: true, description: 'The smallest visit that contains it.' })
  parentId!: string | null;

  @Field(() => ID, { nullable: true, description: 'The sibling that follows it: the transition.' })
  nextId!: string | null;

  @Field(() => Int, { description: 'How many visits contain it.' })
  depth!: number;

  @Field(() => Boolean, { description: 'Whether its turn cannot be told. It then has no transitions.' })
  unknownTime!: boolean;

  @Field(() => [ID], {
    description: 'Visits to a river, range or park that lies partly in this place. Those have no transitions.',
  })
  overlapIds!: string[];

  @Field(() => [ID], { description: 'For a life: the activities at this place itself, in order.' })
  activityIds!: string[];
}

@ObjectType({ description: 'A tree of visits, in which the children of each visit form one chain.' })
export class VisitingOrderGraph {
  @Field(() => [Visit], {
    description: 'In visiting order, each before those that it contains.',
    complexity: atMost(LONG_LIST),
  })
  visits!: Visit[];

  nodes!: VisitNode[];
}

@ObjectType({ description: 'The words that name a place in a travelogue.' })
export class PlaceMention extends Span {
  @Field(() => StatusEnum, { description: 'What this sentence says of the place.' })
  status!: string;
}

@ObjectType({ description: 'A place that a travelogue names, visited or not.' })
export class MentionedPlace {
  @Field(() => Place, { description: 'The place.' })
  place!: Place;

  @Field(() => StatusEnum, {
    description: 'That of its closest mention. VISIT and PLAN_TO_VISIT mean that it was visited.',
  })
  status!: string;

  @Field(() => [PlaceMention], { description: 'In the order of the text.', complexity: atMost(10) })
  mentions!: PlaceMention[];
}

@ObjectType({ description: 'Where people went straight from another place.' })
export class NextPlace {
  @Field(() => Place, { description: 'Where they went.' })
  place!: Place;

  @Field(() => Int, { description: 'The travelogues that tell this step.' })
  trips!: number;

  @Field(() => Int, { description: 'The people whose life path has this step.' })
  lives!: number;
}
