import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { Loaders } from '../loaders/loaders';
import { searchNamed } from '../loaders/search';
import { SearchArguments } from '../schema/arguments';
import { PlaceConnection, type Connection } from '../schema/connections';
import { Place } from '../schema/Place';

/** A place that was extracted but not stored brings its containers along. */
type Shown = Place & { wikipediaTitle?: string | null; within?: Place[] };

@Resolver(() => Place)
export class PlaceResolver {
  @Query(() => Place, { nullable: true, description: 'The place with this id, or null.' })
  place(
    @Arg('id', () => ID, { description: "The place's id." }) id: string,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Place | undefined> {
    return loaders.place(id);
  }

  @Query(() => PlaceConnection, { description: 'All places of the graph, or those whose name matches a search.' })
  places(
    @Args(() => SearchArguments) search: SearchArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Place>> {
    return searchNamed(loaders, 'places', search);
  }

  @FieldResolver(() => [Place], {
    description: "The places that contain it by today's borders, from the smallest to the country.",
  })
  within(@Root() { id, within }: Shown, @Ctx('loaders') loaders: Loaders): Place[] | Promise<Place[]> {
    return within ?? loaders.containers(id);
  }

  @FieldResolver(() => String, { nullable: true, description: 'The title of its English Wikipedia page, where known.' })
  wikipediaTitle(@Root() { wikipediaTitle }: Shown): string | null {
    return wikipediaTitle ?? null;
  }

  @FieldResolver(() => Int, { description: 'The facts and visits at this very place, without those inside it.' })
  async factCount(@Root() { id }: Shown, @Ctx('loaders') loaders: Loaders): Promise<number> {
    return (await loaders.value<number>(id, 'read/factCountsOfPlaces')) ?? 0;
  }
}
