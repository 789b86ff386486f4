import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { ActivityResolver, InteractionResolver } from '../resolvers/factResolvers';
import { PersonResolver } from '../resolvers/PersonResolver';
import { PlaceResolver } from '../resolvers/PlaceResolver';

export function createSchema(): GraphQLSchema {
  return buildSchemaSync({ resolvers: [PersonResolver, ActivityResolver, InteractionResolver, PlaceResolver] });
}
