/** Serves the managed graph with @neo4j/graphql on Apollo, with no response cache. */
import { readFileSync } from 'node:fs';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { Neo4jGraphQL } from '@neo4j/graphql';
import neo4j from 'neo4j-driver';
import { ManagedServer } from '../../src/graph/managed/managedServer';
import { packagePath } from '../../src/packagePath';

async function main(): Promise<void> {
  const { uri, username, password } = await new ManagedServer(console.error).start();
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { telemetryDisabled: true });
  const typeDefs = readFileSync(packagePath('bench/rival/schema.graphql'), 'utf8');
  const schema = await new Neo4jGraphQL({ typeDefs, driver }).getSchema();
  const { url } = await startStandaloneServer(new ApolloServer({ schema }), {
    listen: { host: '127.0.0.1', port: 0 },
    // Naming the database saves a round trip.
    context: () => Promise.resolve({ sessionConfig: { database: 'neo4j' } }),
  });
  console.error(`${url}graphql`);
}

void main();
