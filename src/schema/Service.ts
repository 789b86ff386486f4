import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: 'How this service is set up, and what this request may do.' })
export class Service {
  @Field(() => String, { description: 'The version of lifepaths.' })
  version!: string;

  @Field(() => String, { nullable: true, description: 'The URL template of the tile server, if one is set.' })
  tiles!: string | null;

  @Field(() => Boolean, { description: 'Whether the request has the token, which mutations need.' })
  canChange!: boolean;

  @Field(() => Boolean, { description: 'Whether the request may use `extractText`.' })
  canExtract!: boolean;
}
