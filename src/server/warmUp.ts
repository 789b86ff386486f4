/** Neo4j takes up to a second to plan a new shape of query. Asking the commonest at the start spares readers that wait. */
import type { ApolloServer } from '@apollo/server';
import { Loaders } from '../loaders/loaders';
import { accessOf } from './access';
import type { Context } from './graphqlServer';

interface Named {
  id: string;
  name: string;
}

const ANYONE = '{ people(first: 1) { nodes { id name } } }';
const NOWHERE = 'near: {latitude: 0, longitude: 0, km: 0}, first: 1';

/** What a request selects is a parameter of its Cypher, so one field stands for all. */
function fieldsAbout(person: Named): string[] {
  const [id, name] = [person.id, person.name.slice(0, 20)].map((text) => JSON.stringify(text));
  return [
    `people(search: ${name}, first: 1) { totalCount nodes { factCount } }`,
    `person(id: ${id}) { documents { id } trajectory(first: 1) { nodes { place { within { id } } } } }`,
    `interactions(personId: ${id}, first: 1) { totalCount }`,
    `places(search: ${name}, first: 1) { totalCount }`,
    `network(personId: ${id}, first: 2) { truncated }`,
    `presence(${NOWHERE}) { totalCount }`,
    `presence(${NOWHERE}, includeInferred: true) { totalCount }`,
    `crossings(personId: ${id}, first: 1) { nodes { id } }`,
  ];
}

/** One small query at a time, until one fails or `signal` aborts. */
export async function warmUp(
  apollo: ApolloServer<Context>,
  shared: Omit<Context, 'loaders' | 'access'>,
): Promise<void> {
  async function ask<Data>(query: string): Promise<Data | null | undefined> {
    if (shared.signal.aborted) return undefined;
    const contextValue = { ...shared, access: accessOf(shared.options), loaders: new Loaders(shared.graph) };
    const { body } = await apollo.executeOperation<Data>({ query }, { contextValue });
    return body.kind === 'single' ? body.singleResult.data : undefined;
  }
  const person = (await ask<{ people: { nodes: Named[] } }>(ANYONE))?.people.nodes[0];
  for (const field of person ? fieldsAbout(person) : []) if (!(await ask(`{ ${field} }`))) return;
}
