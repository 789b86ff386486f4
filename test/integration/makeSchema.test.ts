import { setTimeout as sleep } from 'node:timers/promises';
import { Graph } from '../../src/graph/graph';
import { migrate } from '../../src/graph/migrate';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();
// Past what an index can hold, so an index over it fails.
const TOO_LONG = 'x'.repeat(20_000);
let whole;

beforeAll(async () => (whole = await db.schema()));
beforeEach(() => db.makeNew());
afterEach(async () => {
  await db.makeNew();
  await migrate(db.graph);
});

test('processes that open a new database at once never change its schema at the same time', async () => {
  const changing = { now: 0, most: 0 };
  class Watched extends Graph {
    async write(work) {
      let isChange = false;
      try {
        return await super.write((run) =>
          work((query, parameters) => {
            isChange = /CREATE .*(?:INDEX|CONSTRAINT)/.test(query);
            if (isChange) changing.most = Math.max(changing.most, ++changing.now);
            return run(query, parameters);
          }),
        );
      } finally {
        if (isChange) changing.now--;
      }
    }
  }
  const graphs = [0, 0, 100, 300].map((delay) => ({ delay, graph: new Watched(db.graph.connection) }));
  await Promise.all(
    graphs.map(({ delay, graph }) => sleep(delay).then(() => migrate(graph).finally(() => graph.close()))),
  );
  expect(changing.most).toBe(1);
  expect(await db.schema()).toEqual(whole);
});

test("a user's own indexes stay, and one that is not online holds nothing up", async () => {
  await db.run('CREATE (:Film {title: $title})', { title: TOO_LONG });
  await db.run('CREATE INDEX theirs_film FOR (n:Film) ON (n.title)');
  await db.run('CREATE INDEX theirs_person FOR (n:Person) ON (n.id)');
  await migrate(db.graph);
  await db.store(documentOf('Ada Marr', ['Ada Marr|1950|Porto|death']));
  expect(await db.count('(:Person)-[:DID]->()')).toBe(1);
  expect((await db.schema()).filter(({ name }) => name.startsWith('theirs'))).toMatchObject([
    { name: 'theirs_film', state: expect.not.stringMatching('ONLINE') },
    { name: 'theirs_person', state: 'ONLINE' },
  ]);
});

test('an index that Neo4j fails to build is named, and is built anew once the cause is gone', async () => {
  await db.run('CREATE (:Lifepaths {id: "format", version: 0}), (:Place {link: $link})', { link: TOO_LONG });
  await expect(migrate(db.graph)).rejects.toThrow(/not built the index lifepaths_place_link/);
  await db.clear();
  await migrate(db.graph);
  expect(await db.schema()).toEqual(whole);
});
