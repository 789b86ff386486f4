import { Field, ID, InputType } from 'type-graphql';
import { DocumentKindEnum } from './enums';

@InputType({ description: 'A biography or a travelogue, as plain English text.' })
export class TextInput {
  @Field(() => String, { description: 'The prose, with an empty line between paragraphs.' })
  text!: string;

  @Field(() => String, { nullable: true, description: "For a biography, the subject's name." })
  title?: string | null;

  @Field(() => ID, { nullable: true, description: "Unless given: the URL, a biography's title, or a digest." })
  id?: string | null;

  @Field(() => DocumentKindEnum, { nullable: true, description: 'BIOGRAPHY, unless it is TRAVELOGUE.' })
  kind?: string | null;

  @Field(() => String, { nullable: true, description: "A travelogue's traveller." })
  author?: string | null;

  @Field(() => String, { nullable: true, description: 'When a travelogue was written, for its dates without a year.' })
  date?: string | null;

  @Field(() => String, { nullable: true, description: 'The page that it came from.' })
  url?: string | null;

  @Field(() => String, { nullable: true, description: "The title or address of the subject's English Wikipedia page." })
  wikipedia?: string | null;

  @Field(() => String, { nullable: true, description: "The subject's Wikidata id, such as Q7186." })
  wikidata?: string | null;
}
