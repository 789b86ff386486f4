import { readFileSync } from 'node:fs';
import { Ctx, Query, Resolver } from 'type-graphql';
import { packagePath } from '../packagePath';
import { Service } from '../schema/Service';
import type { Context } from '../server/graphqlServer';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };

@Resolver()
export class ServiceResolver {
  @Query(() => Service, { description: 'How this service is set up, and what this request may do.' })
  service(@Ctx() { options, access }: Context): Service {
    return { version, tiles: options.tiles ?? null, canChange: access.hasToken, canExtract: access.mayExtract };
  }
}
