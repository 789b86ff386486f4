import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Document } from './Document';
import { ResolutionEnum } from './Place';

@ObjectType({ simpleResolvers: true, description: "A stretch of a document's text. Offsets count UTF-16 units." })
export class Span {
  @Field(() => String, { description: 'The words as written.' })
  text!: string;

  @Field(() => Int, { description: 'The offset of its first character.' })
  start!: number;

  @Field(() => Int, { description: 'The offset after its last character.' })
  end!: number;
}

@ObjectType({ simpleResolvers: true, description: 'One telling of a fact.' })
export class Evidence {
  @Field(() => Span, {
    description: 'The sentence that tells it. A person, time or place may stand in an earlier one.',
  })
  sentence!: Span;

  @Field(() => [Span], { description: 'The name or pronoun of each person.' })
  people!: Span[];

  @Field(() => Span, { nullable: true, description: 'The time as written.' })
  time!: Span | null;

  @Field(() => Span, { description: 'The place as written.' })
  place!: Span;

  @Field(() => ResolutionEnum, { nullable: true, description: 'How that name was resolved. Null if it was not.' })
  placeResolvedBy!: string | null;

  @Field(() => Float, { description: "The model's confidence in this telling." })
  confidence!: number;

  @Field(() => String, { description: 'The version of the model that read it.' })
  modelVersion!: string;

  @Field(() => Document, { description: 'Where it is told.' })
  document!: Document;

  correctionId?: string | null;
}
