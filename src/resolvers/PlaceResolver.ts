import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Loaders } from '../loaders/loaders';
import { Place } from '../schema/Place';

@Resolver(() => Place)
export class PlaceResolver {
  @FieldResolver(() => [Place], {
    description: "The places that contain it by today's borders, from the smallest to the country.",
  })
  within(@Root() { id }: Place, @Ctx('loaders') loaders: Loaders): Promise<Place[]> {
    return loaders.containers(id);
  }
}
