import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, FieldResolver, ID, Info, Int, Query, Resolver, Root } from 'type-graphql';
import { groupsOf } from '../loaders/groups';
import { Loaders } from '../loaders/loaders';
import { searchNamed } from '../loaders/search';
import { selected } from '../loaders/selection';
import { GroupArguments } from '../schema/Affiliation';
import { InteractionArguments, SearchArguments, TrajectoryArguments } from '../schema/arguments';
import { ActivityConnection, InteractionConnection, PersonConnection, type Connection } from '../schema/connections';
import { Document } from '../schema/Document';
import type { Activity, Interaction } from '../schema/facts';
import { Person } from '../schema/Person';

const TRAJECTORY = 'The activities of a life, in order. Undated ones come last, but for a birth.';
const INTERACTIONS = 'The interactions of a life, by date.';
const PERSON_ID = { description: "The person's id." };

@Resolver(() => Person)
export class PersonResolver {
  @Query(() => Person, { nullable: true, description: 'The person with this id, or null.' })
  person(@Arg('id', () => ID, PERSON_ID) id: string, @Ctx('loaders') loaders: Loaders): Promise<Person | undefined> {
    return loaders.person(id);
  }

  @Query(() => PersonConnection, { description: 'All people, or those whose name matches a search.' })
  people(
    @Args(() => SearchArguments) search: SearchArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Person>> {
    return searchNamed(loaders, 'people', search);
  }

  @Query(() => ActivityConnection, { name: 'trajectory', description: TRAJECTORY })
  trajectoryById(
    @Arg('personId', () => ID, PERSON_ID) id: string,
    @Args(() => TrajectoryArguments) filter: TrajectoryArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Activity>> {
    return loaders.facts('Activity', id, filter, selected(info));
  }

  @Query(() => InteractionConnection, { name: 'interactions', description: INTERACTIONS })
  interactionsById(
    @Arg('personId', () => ID, PERSON_ID) id: string,
    @Args(() => InteractionArguments) filter: InteractionArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Interaction>> {
    return loaders.facts('Interaction', id, filter, selected(info));
  }

  @FieldResolver(() => ActivityConnection, { description: TRAJECTORY })
  trajectory(
    @Root() { id }: Person,
    @Args(() => TrajectoryArguments) filter: TrajectoryArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Activity>> {
    return loaders.facts('Activity', id, filter, selected(info));
  }

  @FieldResolver(() => InteractionConnection, { description: INTERACTIONS })
  interactions(
    @Root() { id }: Person,
    @Args(() => InteractionArguments) filter: InteractionArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Interaction>> {
    return loaders.facts('Interaction', id, filter, selected(info));
  }

  @FieldResolver(() => Int, { description: 'How many activities and interactions they have.' })
  async factCount(@Root() { id }: Person, @Ctx('loaders') loaders: Loaders): Promise<number> {
    return (await loaders.value<number>(id, 'read/factCountsOfPeople')) ?? 0;
  }

  @FieldResolver(() => [Document], { description: 'Their biographies, and the travelogues of their trips.' })
  async documents(@Root() { id }: Person, @Ctx('loaders') loaders: Loaders): Promise<Document[]> {
    return (await loaders.value<Document[]>(id, 'read/documentsOfPeople')) ?? [];
  }

  @FieldResolver(() => [String], { description: 'The names of their groups, the main one first.' })
  groups(
    @Root() { id }: Person,
    @Args(() => GroupArguments) request: GroupArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<string[]> {
    return groupsOf(loaders, id, request);
  }
}
