import { Ctx, Query, Resolver } from 'type-graphql';
import { PACKAGE } from '../packageInfo';
import { Service } from '../schema/Service';
import type { Context } from '../server/graphqlServer';

@Resolver()
export class ServiceResolver {
  @Query(() => Service, { description: 'How this service is set up, and what this request may do.' })
  service(@Ctx() { options, access }: Context): Service {
    return {
      version: PACKAGE.version,
      tiles: options.tiles ?? null,
      canChange: access.hasToken,
      canExtract: access.mayExtract,
    };
  }
}
