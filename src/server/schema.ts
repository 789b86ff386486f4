import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type NonEmptyArray } from 'type-graphql';

export function createSchema(): GraphQLSchema {
  const resolvers = readdirSync(`${__dirname}/../resolvers`)
    .filter((file) => /Resolvers?\.[jt]s$/.test(file))
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    .flatMap((file) => Object.values(require(`../resolvers/${file}`) as object) as (() => void)[]);
  const schema = buildSchemaSync({ resolvers: resolvers as NonEmptyArray<() => void> });
  // type-graphql has no way to describe these two.
  schema.getQueryType()!.description = 'Questions about the graph. None changes it.';
  schema.getMutationType()!.description = 'Changes to the graph. Each needs the header `Authorization: Bearer TOKEN`.';
  return schema;
}
