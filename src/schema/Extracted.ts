/** What the model reads from one text, before it is merged with the graph. */
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { ActivityTypeEnum, CategoryEnum, RoleEnum, StanceEnum, StatusEnum } from './enums';
import { Span } from './Evidence';
import { Place } from './Place';

@ObjectType({ description: 'A name or a pronoun.' })
export class ExtractedPerson extends Span {
  @Field(() => String, { description: 'The fullest name that the text gives this person.' })
  name!: string;
}

@ObjectType({ description: 'A time as written.' })
export class ExtractedTime extends Span {
  @Field(() => String, { nullable: true, description: 'Its value in EDTF. Null if the text does not fix it.' })
  edtf!: string | null;

  @Field(() => String, { description: 'Its value as people write it, or else its words.' })
  name!: string;
}

@ObjectType()
export abstract class ExtractedFact {
  @Field(() => ExtractedTime, { nullable: true, description: 'Null if undated.' })
  time!: ExtractedTime | null;

  @Field(() => Span, { description: 'The place as written.' })
  placeSpan!: Span;

  @Field(() => Place, { description: 'The place that is meant. The graph may not hold it.' })
  place!: Place;

  @Field(() => Span, { description: 'The sentence that tells it.' })
  sentence!: Span;

  @Field(() => Float, { description: 'The estimated chance that the fact is right.' })
  confidence!: number;
}

@ObjectType({ description: 'An activity that a text tells.' })
export class ExtractedActivity extends ExtractedFact {
  @Field(() => ExtractedPerson, { description: 'Who did it.' })
  person!: ExtractedPerson;

  @Field(() => ActivityTypeEnum, { description: 'One of 24 types.' })
  type!: string;

  @Field(() => CategoryEnum, { description: 'The group of its type.' })
  category!: string;

  @Field(() => RoleEnum, { nullable: true, description: 'What the wording shows about a movement or a death.' })
  role?: string;
}

@ObjectType({ description: 'An interaction that a text tells.' })
export class ExtractedInteraction extends ExtractedFact {
  @Field(() => [ExtractedPerson], { description: 'The two people.' })
  people!: ExtractedPerson[];

  @Field(() => StanceEnum, { description: 'How they stood to each other.' })
  stance!: string;
}

@ObjectType({ description: 'Whom a biography is about.' })
export class ExtractedSubject {
  @Field(() => String, { description: 'The title, or the name that the text starts with.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The date of birth in EDTF.' })
  born!: string | null;

  @Field(() => String, { nullable: true, description: 'The date of death in EDTF.' })
  died!: string | null;
}

@ObjectType({ description: 'A place that a travelogue names.' })
export class ExtractedMention extends Span {
  @Field(() => String, { description: 'The name that all mentions of this place share.' })
  entity!: string;

  @Field(() => StatusEnum, { description: 'What the traveller had to do with it.' })
  status!: string;
}

@ObjectType({ description: 'A visit that a travelogue tells.' })
export class ExtractedVisit {
  @Field(() => String, { description: 'The name of the place, as in its mentions.' })
  entity!: string;

  @Field(() => Int, { nullable: true, description: 'The index of the visit that contains this one.' })
  parent!: number | null;

  @Field(() => Boolean, { description: 'Whether the text leaves its place in the order open.' })
  unknownTime!: boolean;

  @Field(() => ExtractedTime, { nullable: true, description: 'Null if undated.' })
  time!: ExtractedTime | null;

  @Field(() => Place, { nullable: true, description: 'The place that is meant. The graph may not hold it.' })
  place?: Place;
}

@ObjectType({ description: 'The trip that a travelogue tells.' })
export class ExtractedTrip {
  @Field(() => String, { nullable: true, description: 'The author, if one was given.' })
  traveller!: string | null;

  @Field(() => [ExtractedMention], { description: 'In the order of the text.' })
  mentions!: ExtractedMention[];

  @Field(() => [ExtractedVisit], { description: 'In visiting order, each before those that it contains.' })
  visits!: ExtractedVisit[];

  @Field(() => [[String]], { description: 'Pairs of entities that partly cover each other.' })
  overlaps!: string[][];
}

@ObjectType({ description: 'All that is read from a text.' })
export class ExtractedText {
  @Field(() => String, { description: 'The text that all offsets refer to.' })
  text!: string;

  @Field(() => ExtractedSubject, {
    nullable: true,
    description: 'Null for a travelogue, or if no name leads the text.',
  })
  subject!: ExtractedSubject | null;

  @Field(() => [ExtractedActivity], { description: "A biography's activities." })
  activities!: ExtractedActivity[];

  @Field(() => [ExtractedInteraction], { description: "A biography's interactions." })
  interactions!: ExtractedInteraction[];

  @Field(() => ExtractedTrip, { nullable: true, description: 'Null for a biography.' })
  trip!: ExtractedTrip | null;
}
