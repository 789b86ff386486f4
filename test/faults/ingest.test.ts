import { readFileSync } from 'node:fs';
import { folderOf, lifepaths } from '../support/cli';
import { FIRST_BATCH, lastLine, LIVES, useLives } from './lives';

const world = useLives();
const { db } = world;
let firstBatch;

beforeAll(async () => {
  await db.clear();
  await world.ingest([], LIVES.slice(0, FIRST_BATCH)).finished;
  firstBatch = await db.snapshot();
});

/** Starts an ingest, and holds it in the middle of its second transaction. */
async function inMidWrite() {
  const trap = await world.trap();
  const run = world.ingest();
  await trap.sprung();
  expect(await db.snapshot()).toEqual(firstBatch);
  return { ...run, release: trap.release };
}

async function expectToCarryOn() {
  // Without weights, any extraction would fail.
  const model = folderOf({ 'model.json': readFileSync('models/model.json') });
  const finished = await world.ingest(['--model', model], LIVES.slice(0, FIRST_BATCH)).finished;
  expect(lastLine(finished)).toBe('read 200, stored 0, skipped 200, failed 0');
  expect(await db.snapshot()).toEqual(firstBatch);

  expect(lastLine(await world.ingest().finished)).toBe('read 216, stored 16, skipped 200, failed 0');
  expect(await db.snapshot()).toEqual(world.whole);
}

test('an ingest that is killed in mid-write leaves whole documents, and the next carries on', async () => {
  const { child, finished, release } = await inMidWrite();
  child.kill('SIGKILL');
  await finished;
  await release();
  await expectToCarryOn();
});

test('Ctrl-C stops an ingest in mid-write, and says how far it came', async () => {
  const { child, finished, release } = await inMidWrite();
  child.kill('SIGINT');
  expect(lastLine(await finished)).toBe('Stopped with 200 stored. Run the same command to carry on.');
  expect(child.signalCode).toBe('SIGINT');
  await release();
  await expectToCarryOn();
});

test('two ingests that write the same lives at once give the graph of one', async () => {
  const trap = await world.trap();
  const first = world.ingest();
  await trap.sprung();
  const second = world.ingest();
  await trap.sprung(2);
  await trap.release();
  expect((await Promise.all([first.finished, second.finished])).map(lastLine)).toEqual([
    'read 216, stored 216, skipped 0, failed 0',
    'read 216, stored 16, skipped 200, failed 0',
  ]);
  expect(await db.snapshot()).toEqual(world.whole);
});

test('when Neo4j is killed in mid-write the ingest says so, and the next carries on', async () => {
  const [{ pid }] = (await lifepaths(['db', 'status'])).lines;
  const { finished, release } = await inMidWrite();
  process.kill(pid, 'SIGKILL');
  const { status, stderr } = await finished;
  await release();
  expect(status).toBe(1);
  expect(stderr).toMatch(/^read 216, stored 200, skipped 0, failed 16\nlifepaths: Neo4j does not answer at [^\n]*\n$/);
  await expectToCarryOn();
});
