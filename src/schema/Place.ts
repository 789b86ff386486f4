import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { RESOLUTIONS } from '../domain/resolution';
import { enumOf, PlaceKindEnum } from './enums';

export const ResolutionEnum = enumOf('Resolution', RESOLUTIONS, 'How a name was resolved, from the surest way down.');

@ObjectType({ simpleResolvers: true, description: 'A country, region, town or site.' })
export class Place {
  @Field(() => ID, { description: 'The same in every graph.' })
  id!: string;

  @Field(() => String, { description: "Today's name. The evidence keeps the name as written." })
  name!: string;

  @Field(() => PlaceKindEnum, { description: 'What sort of place it is.' })
  kind!: string;

  @Field(() => String, { nullable: true, description: "The ISO 3166 code, by today's borders." })
  country!: string | null;

  @Field(() => Float, { nullable: true, description: 'Null where the place could not be told from its namesakes.' })
  latitude!: number | null;

  @Field(() => Float, { nullable: true, description: 'Null where the latitude is.' })
  longitude!: number | null;

  @Field(() => PlaceKindEnum, {
    nullable: true,
    description: 'What the coordinates locate. Most sites have those of their town, or of a small region.',
  })
  pointPrecision!: string | null;

  @Field(() => ResolutionEnum, {
    nullable: true,
    description: 'How its name was resolved. Null if it was not, or if the place only contains those that texts name.',
  })
  resolvedBy!: string | null;

  @Field(() => Int, { nullable: true, description: 'The GeoNames id of a town, or of a site from an added dump.' })
  geonamesId!: number | null;

  @Field(() => String, { nullable: true, description: "A country's Wikidata id." })
  wikidataId!: string | null;
}
