import path from 'node:path';
import { folderOf, lifepaths } from '../support/cli';
import { LIVES, useLives } from './lives';
import { useRedis } from './redis';

const world = useLives(LIVES.slice(0, 20));
const redis = useRedis(world);
const env = { LIFEPATHS_HOME: folderOf() };
afterAll(() => lifepaths(['db', 'stop'], { env }));

const CONTENTS = [
  'MATCH (n) RETURN labels(n) AS labels, properties(n) AS properties ORDER BY n.id, labels',
  'MATCH (a)-[r]->(b) RETURN a.id, type(r), b.id, properties(r) ORDER BY elementId(r)',
  'SHOW INDEXES YIELD name, state, owningConstraint ORDER BY name',
];
const contents = (env?) =>
  Promise.all(CONTENTS.map(async (query) => (await lifepaths(['cypher', query], { env })).lines));

test('a dump that is loaded in another home gives the same nodes, relationships and indexes', async () => {
  await world.ingest().finished;
  const original = await contents();
  expect(Math.min(...original.map((rows) => rows.length))).toBeGreaterThan(10);
  const file = path.join(folderOf(), 'graph.dump');
  expect((await lifepaths(['db', 'dump', file])).status).toBe(0);
  expect((await lifepaths(['db', 'load', file], { env })).status).toBe(0);
  expect(await contents(env)).toEqual(original);
});

test('a worker that was left on such a copy never makes an ingest look done', async () => {
  await redis.worker([], env);
  const { status, stderr } = await redis.send(LIVES.slice(20, 22)).finished;
  expect([status, stderr]).toEqual([1, expect.stringContaining('NEO4J_URI')]);
  expect(stderr).toContain('read 2, stored 0, skipped 0, failed 2');
});
