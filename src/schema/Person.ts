import { Field, ID, ObjectType } from 'type-graphql';

@ObjectType({ simpleResolvers: true, description: 'The subject of a document, or someone with a fact in one.' })
export class Person {
  @Field(() => ID, { description: 'The same in every graph made from the same documents.' })
  id!: string;

  @Field(() => String, { description: "A subject's title, or the fullest name that a document gives." })
  name!: string;

  @Field(() => String, { nullable: true, description: "The date of birth in EDTF, from the person's own biography." })
  born!: string | null;

  @Field(() => String, { nullable: true, description: "The date of death in EDTF, from the person's own biography." })
  died!: string | null;

  @Field(() => String, { nullable: true, description: 'Such as Q7186, where the person is linked to Wikidata.' })
  wikidataId!: string | null;

  @Field(() => String, { nullable: true, description: 'The title of their English Wikipedia page, where known.' })
  wikipediaTitle!: string | null;
}
