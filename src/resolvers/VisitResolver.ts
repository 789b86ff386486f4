import { Arg, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { LifepathsError } from '../domain/errors';
import { orderBetween, type VisitOrder } from '../domain/visitingOrder';
import { Loaders, notFound } from '../loaders/loaders';
import { pageParameters } from '../loaders/paging';
import { graphOfLife, graphOfTrip } from '../loaders/visits';
import { StatusEnum } from '../schema/enums';
import { atMost, costing } from '../schema/sizes';
import { LONG_LIST, MentionedPlace, NextPlace, VisitingOrderGraph, VisitOrderEnum } from '../schema/visits';

@Resolver(() => VisitingOrderGraph)
export class VisitResolver {
  @Query(() => VisitingOrderGraph, { description: 'The visits of a travelogue or of a life. Name one of the two.' })
  visitingOrderGraph(
    @Arg('documentId', () => ID, { nullable: true, description: 'A travelogue.' })
    documentId: string | null | undefined,
    @Arg('personId', () => ID, {
      nullable: true,
      description: "Someone whose dated activities to nest by today's borders.",
    })
    personId: string | null | undefined,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<VisitingOrderGraph> {
    if (!documentId === !personId) throw new LifepathsError('BAD_INPUT', 'Give either "documentId" or "personId".');
    return documentId ? graphOfTrip(loaders, documentId) : graphOfLife(loaders, personId!);
  }

  @FieldResolver(() => VisitOrderEnum, {
    description: 'How one visit stands to another, inferred through those that contain them.',
  })
  order(
    @Root() { visits, nodes }: VisitingOrderGraph,
    @Arg('visit', () => ID, { description: 'BEFORE means that this one came first.' }) visit: string,
    @Arg('other', () => ID, { description: 'The visit to compare it with.' }) other: string,
  ): VisitOrder {
    const indexOf = (wanted: string): number => {
      const index = visits.findIndex(({ id }) => id === wanted);
      if (index < 0) throw new LifepathsError('NOT_FOUND', `No visit of this graph has the id "${wanted}".`);
      return index;
    };
    return orderBetween(nodes, indexOf(visit), indexOf(other));
  }

  @Query(() => [MentionedPlace], {
    description: 'The places that a travelogue names, in order of first mention.',
    complexity: atMost(LONG_LIST),
  })
  async mentionedPlaces(
    @Arg('documentId', () => ID, { description: 'A travelogue.' }) id: string,
    @Arg('statuses', () => [StatusEnum], { nullable: true, description: 'Only places with one of these.' })
    statuses: string[] | null | undefined,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<MentionedPlace[]> {
    const places = (await loaders.value<MentionedPlace[]>(id, 'read/placesOfDocuments')) ?? notFound('document', id);
    return places.filter(({ status }) => statuses?.includes(status) ?? true);
  }

  @Query(() => [NextPlace], {
    description: 'Where people went next on leaving a place, in all travelogues and lives. The commonest come first.',
    complexity: costing(20_000),
  })
  async nextPlaces(
    @Arg('placeId', () => ID, { description: 'The place, with all that it contains.' }) id: string,
    @Arg('first', () => Int, { defaultValue: 20, description: 'How many to return.' }) first: number,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<NextPlace[]> {
    const { limit } = pageParameters({ first }, 'nextPlaces');
    if (!(await loaders.place(id))) notFound('place', id);
    return (await loaders.read<NextPlace>('read/nextPlaces', { id, limit })).slice(0, first);
  }
}
