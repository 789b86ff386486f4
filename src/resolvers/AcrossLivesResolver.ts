import type { GraphQLResolveInfo } from 'graphql';
import { Args, Ctx, Info, Query, Resolver } from 'type-graphql';
import { crossingsOf } from '../loaders/crossings';
import { Loaders } from '../loaders/loaders';
import { chainBetween, networkOf } from '../loaders/network';
import { presenceAt } from '../loaders/presence';
import { selected } from '../loaders/selection';
import type { Connection } from '../schema/connections';
import { CrossingArguments, CrossingConnection, type Crossing } from '../schema/Crossing';
import { Chain, ChainArguments, MAX_CHAIN_LENGTH, Network, NetworkArguments } from '../schema/Network';
import { PresenceArguments, PresenceConnection, type Presence } from '../schema/Presence';

@Resolver()
export class AcrossLivesResolver {
  @Query(() => PresenceConnection, {
    description: 'Who was at a place or within a radius, by activities and interactions, in order of their start.',
  })
  presence(
    @Args(() => PresenceArguments) request: PresenceArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Presence>> {
    return presenceAt(loaders, request, selected(info));
  }

  @Query(() => CrossingConnection, {
    description: "Whose paths crossed this person's: stated interactions first, then co-presence, each by date.",
  })
  crossings(
    @Args(() => CrossingArguments) request: CrossingArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Connection<Crossing>> {
    return crossingsOf(loaders, request, selected(info));
  }

  @Query(() => Network, { description: "A person's network to a depth, or that of the best-connected people." })
  network(@Args(() => NetworkArguments) request: NetworkArguments, @Ctx('loaders') loaders: Loaders): Promise<Network> {
    return networkOf(loaders, request);
  }

  @Query(() => Chain, {
    nullable: true,
    description: `A shortest chain between two people. Null if none has ${MAX_CHAIN_LENGTH} interactions or fewer.`,
  })
  chain(
    @Args(() => ChainArguments) request: ChainArguments,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Chain | null> {
    return chainBetween(loaders, request, selected(info));
  }
}
