import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import { PageArguments } from './arguments';
import { DocumentKindEnum } from './enums';

@ObjectType({ simpleResolvers: true, description: 'A text that was ingested.' })
export class Document {
  @Field(() => ID, { description: 'Its page URL, else its own id, else its title, else its path.' })
  id!: string;

  @Field(() => String, { description: 'Its title, else the name of its subject.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'The title that its source gave.' })
  title!: string | null;

  @Field(() => DocumentKindEnum, { description: 'What it was read as.' })
  kind!: string;

  @Field(() => String, { description: 'The file, and for JSON Lines the line.' })
  source!: string;

  @Field(() => String, { nullable: true, description: 'The page that it came from, as its source gave it.' })
  url!: string | null;

  @Field(() => String, { nullable: true, description: 'The version of that page.' })
  revision!: string | null;

  @Field(() => String, { description: 'The version of the model that read it.' })
  modelVersion!: string;
}

@ArgsType()
export class DocumentArguments extends PageArguments {
  @Field(() => String, { nullable: true, description: 'Text that the name must hold, in any case.' })
  search?: string | null;

  @Field(() => DocumentKindEnum, { nullable: true, description: 'Only this kind.' })
  kind?: string | null;
}
