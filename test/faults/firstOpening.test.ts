import { cypher } from '../../src/graph/cypherFiles';
import { lifepaths } from '../support/cli';
import { LIVES, until, useLives } from './lives';

const world = useLives(LIVES.slice(0, 20));
const { db } = world;
let whole;

beforeAll(async () => (whole = await db.schema()));
beforeEach(() => db.makeNew());

async function expectToCarryOn(saying) {
  expect(await world.ingest().finished).toMatchObject({ status: 0, stderr: expect.stringContaining(saying) });
  expect(await db.schema()).toEqual(whole);
  expect(await db.snapshot()).toEqual(world.whole);
}

test('when Neo4j is killed while it makes a constraint, the next command makes it anew', async () => {
  const [{ pid }] = (await lifepaths(['db', 'status'])).lines;
  const [constraint] = cypher('migrations/002-visits').split(';');
  await db.graph.holding(constraint, async () => process.kill(pid, 'SIGKILL')).catch(() => undefined);
  await expectToCarryOn('Starting Neo4j');
});

test('a command that is killed while it makes the schema does not hold up the next', async () => {
  // The open write keeps the constraint on its label waiting.
  await db.graph.holding('CREATE (:Visit)', async () => {
    const { child, finished } = world.ingest();
    await until(async () => (await db.schema()).some(({ name }) => name.startsWith('lifepaths_person_record')));
    child.kill('SIGKILL');
    await finished;
    expect((await db.schema()).length).toBeLessThan(whole.length);
  });
  await expectToCarryOn('stored 20');
});
