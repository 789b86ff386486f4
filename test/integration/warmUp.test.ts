import { subjectId } from '../../src/domain/identity';
import { serve } from '../../src/server/serve';
import { documentOf, useGraph } from '../support/graph';
import { post } from '../support/service';

const db = useGraph();

test("a service that warms up has run a reader's Cypher before they ask", async () => {
  await db.clear();
  await db.store(documentOf('Ada Marr', ['Ada Marr|1905|Vienna|career', 'Ada Marr+Bo Lind|1921|Paris|neutral']));
  const read = jest.spyOn(db.graph, 'read');
  const asked = () => read.mock.calls.map(([query]) => query);
  const service = await serve(db.graph, { port: 0, warmUp: true });
  try {
    // The crossings come last.
    while (!asked().some((query) => query.includes('AS partner'))) await new Promise((wake) => setTimeout(wake, 50));
    const planned = asked();
    const query = `{
      trajectory(personId: "${subjectId('Ada Marr')}", from: 1900) { nodes { name evidence { document { name } } } }
      presence(near: {latitude: 48.2, longitude: 16.4, km: 20}, from: 1905) { nodes { person { name } } }
    }`;
    expect((await (await post(service.url, { query })).json()).data.presence.nodes).toHaveLength(1);
    expect(
      asked()
        .slice(planned.length)
        .filter((cypher) => !planned.includes(cypher)),
    ).toEqual([]);
  } finally {
    await service.close();
    read.mockRestore();
  }
});
