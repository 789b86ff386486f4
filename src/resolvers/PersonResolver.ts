import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { Loaders } from '../loaders/loaders';
import { InteractionArguments, PageArguments, TrajectoryArguments } from '../schema/arguments';
import { ActivityConnection, InteractionConnection, PersonConnection, type Connection } from '../schema/connections';
import type { Activity, Interaction } from '../schema/facts';
import { Person } from '../schema/Person';

const TRAJECTORY = 'The activities of a life, in order. Undated ones come last, but for a birth.';
const INTERACTIONS = 'The interactions of a life, by date.';

@Resolver(() => Person)
export class PersonResolver {
  @Query(() => Person, { nullable: true, description: 'The person with this id, or null.' })
  person(@Arg('id', () => ID) id: string, @Ctx('loaders') loaders: Loaders): Promise<Person | undefined> {
    return loaders.person(id);
  }

  @Query(() => PersonConnection, { description: 'People in order of name.' })
  people(
    @Arg('search', () => String, {
      nullable: true,
      description: 'Words that the name must hold, in any order, case or accents.',
    })
    search: string | null | undefined,
    @Args(() => PageArguments) page: PageArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Person>> {
    return loaders.people(search ?? '', page);
  }

  @Query(() => ActivityConnection, { name: 'trajectory', description: TRAJECTORY })
  trajectoryById(
    @Arg('personId', () => ID) id: string,
    @Args(() => TrajectoryArguments) filter: TrajectoryArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Activity>> {
    return loaders.facts('Activity', id, filter);
  }

  @Query(() => InteractionConnection, { name: 'interactions', description: INTERACTIONS })
  interactionsById(
    @Arg('personId', () => ID) id: string,
    @Args(() => InteractionArguments) filter: InteractionArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Interaction>> {
    return loaders.facts('Interaction', id, filter);
  }

  @FieldResolver(() => ActivityConnection, { description: TRAJECTORY })
  trajectory(
    @Root() { id }: Person,
    @Args(() => TrajectoryArguments) filter: TrajectoryArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Activity>> {
    return loaders.facts('Activity', id, filter);
  }

  @FieldResolver(() => InteractionConnection, { description: INTERACTIONS })
  interactions(
    @Root() { id }: Person,
    @Args(() => InteractionArguments) filter: InteractionArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Interaction>> {
    return loaders.facts('Interaction', id, filter);
  }
}
