import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, ID, Info, Query, Resolver } from 'type-graphql';
import { labelOf } from '../graph/cypherFiles';
import { Loaders } from '../loaders/loaders';
import { selected } from '../loaders/selection';
import { Activity, Interaction, type Fact } from '../schema/facts';

const FACT_ID = { description: "The fact's id." };

@Resolver()
export class FactResolver {
  @Query(() => Activity, { nullable: true, description: 'The activity with this id, or null.' })
  async activity(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Fact | undefined> {
    return labelOf(id) === 'Activity' ? loaders.fact(id, selected(info)) : undefined;
  }

  @Query(() => Interaction, { nullable: true, description: 'The interaction with this id, or null.' })
  async interaction(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Fact | undefined> {
    return labelOf(id) === 'Interaction' ? loaders.fact(id, selected(info)) : undefined;
  }
}
