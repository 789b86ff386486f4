import { folderOf, jsonLines, lifepaths } from '../support/cli';
import { lastLine, LIVES, until, useLives } from './lives';
import { PASSWORD, useRedis } from './redis';

const lives = LIVES.slice(0, 40);
const world = useLives(lives);
const { db } = world;
const redis = useRedis(world);

const storedBy = ({ output }) =>
  [...output.stderr.matchAll(/: stored (\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
const saying = ({ output }, words) => until(() => output.stderr.includes(words));

test('three workers build the graph of one machine, and a second run sends nothing', async () => {
  const workers = await Promise.all([1, 2, 3].map(() => redis.worker()));
  const sent = await redis.send().finished;
  expect([sent.status, sent.stderr]).toEqual([0, 'read 40, stored 40, skipped 0, failed 0\n']);
  expect(await db.snapshot()).toEqual(world.whole);
  expect(workers.map(storedBy).filter(Boolean).length).toBeGreaterThan(1);
  expect(workers.map(storedBy).reduce((sum, count) => sum + count)).toBe(40);

  for (const { child } of workers) child.kill('SIGTERM');
  for (const { status, stderr } of await Promise.all(workers.map(({ finished }) => finished)))
    expect([status, stderr]).toEqual([0, expect.not.stringContaining(PASSWORD)]);
  expect((await redis.send().finished).stderr).toBe('read 40, stored 0, skipped 40, failed 0\n');
  expect(await redis.status()).toEqual({ workers: [], waiting: 0, active: 0, failed: [] });
});

test('the shard of a worker that is killed in mid-write goes to another', async () => {
  const [trap, doomed] = await Promise.all([world.trap(), redis.worker()]);
  const sender = redis.send();
  await trap.sprung();
  doomed.child.kill('SIGKILL');
  await doomed.finished;
  await trap.release();
  expect(await db.count('(:Document {id: "life-39"})')).toBe(0);
  expect(await db.count('(document:Document) WHERE NOT (document)<-[:STATED_IN]-()')).toBe(0);

  await redis.worker();
  expect(lastLine(await sender.finished)).toBe('read 40, stored 40, skipped 0, failed 0');
  expect(await db.snapshot()).toEqual(world.whole);
});

test('at Ctrl-C a worker finishes the shards in its hands', async () => {
  const [trap, worker] = await Promise.all([world.trap(), redis.worker()]);
  const sender = redis.send(lives, ['--shard-size', '40']);
  await trap.sprung();
  worker.child.kill('SIGINT');
  await saying(worker, 'Finishing');
  await trap.release();
  expect([(await worker.finished).status, (await sender.finished).status]).toEqual([0, 0]);
  expect(await db.snapshot()).toEqual(world.whole);
});

test("a killed sender's shards are not extracted twice, and do not overwrite a later edit", async () => {
  const killed = redis.send([{ ...lives[0], text: 'Ada Marr died in Rome in 1900.' }, ...lives.slice(1)]);
  await saying(killed, 'waiting for a worker');
  await until(async () => (await redis.status()).waiting === 3);
  killed.child.kill('SIGKILL');
  await world.ingest([], lives.slice(0, 1)).finished;

  const sender = redis.send();
  await saying(sender, 'earlier ingest');
  const worker = await redis.worker();
  expect(lastLine(await sender.finished)).toBe('read 40, stored 25, skipped 15, failed 0');
  expect(storedBy(worker)).toBe(39);
  expect(await db.snapshot()).toEqual(world.whole);
});

test('of two revisions in different shards, the newer is kept', async () => {
  await redis.worker();
  const page = (revision, text) => ({ url: 'https://example.org/wiki/Ada_Marr', title: 'Ada Marr', revision, text });
  const [older, newer] = [page('1', `${lives[0].text} `.repeat(40)), page('2', lives[0].text)];
  expect((await redis.send([older, newer], ['--shard-size', '1']).finished).status).toBe(0);
  expect(await db.run('MATCH (d:Document) RETURN d.revision AS revision')).toEqual([{ revision: '2' }]);
});

test('a shard that cannot be written is tried four times and listed, and the rest are stored', async () => {
  await db.run('CREATE CONSTRAINT obstacle FOR (d:Document) REQUIRE d.title IS UNIQUE');
  try {
    await db.run('CREATE (:Document {id: "obstacle", title: $title})', { title: lives[7].title });
    await redis.worker();
    const sent = await redis.send().finished;
    expect([sent.status, lastLine(sent)]).toEqual([1, 'read 40, stored 35, skipped 0, failed 5']);
    expect(sent.stderr).toMatch(/^failed shard: .*:6 to .*:10: .*already exists/m);
    expect((await redis.status()).failed).toMatchObject([{ documents: 5, attempts: 4 }]);
  } finally {
    await db.run('DROP CONSTRAINT obstacle');
  }
  await db.run('MATCH (d:Document {id: "obstacle"}) DELETE d');
  expect(lastLine(await redis.send().finished)).toBe('read 40, stored 5, skipped 35, failed 0');
  expect(await db.snapshot()).toEqual(world.whole);
});

test('workers with another model or other options get no shard, and the sender names the difference', async () => {
  const model = folderOf({ 'model.json': '{"version": "other"}' });
  await Promise.all([redis.worker(['--model', model]), redis.worker(['--min-confidence', '0.9'])]);
  const { status, stderr } = await redis.send().finished;
  expect(status).toBe(1);
  expect(stderr).toContain('is not used, since its --min-confidence is 0.9, not 0.6\n');
  expect(stderr).toContain('is not used, since its --model is other');
  expect(stderr).toContain('lifepaths: No worker at');
  expect(await db.count('(:Document)')).toBe(0);
});

test('when Redis loses its data the sender lists the lost shards, and a worker carries on', async () => {
  const worker = await redis.worker();
  worker.child.kill('SIGSTOP');
  const sender = redis.send(lives, ['--shard-size', '40']);
  await until(async () => (await redis.status()).waiting === 1);
  await redis.stop();
  await redis.start();
  worker.child.kill('SIGCONT');
  const { status, stderr } = await sender.finished;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/failed shard: .*the queue lost it/)]);
  expect(lastLine(await redis.send().finished)).toBe('read 40, stored 40, skipped 0, failed 0');
  expect(stderr + worker.output.stderr).not.toContain(PASSWORD);
});

test('a worker can be stopped while Redis is away', async () => {
  const worker = await redis.worker();
  await redis.stop();
  await saying(worker, 'ECONNREFUSED');
  worker.child.kill('SIGTERM');
  expect((await worker.finished).status).toBe(0);
});

test('a queue that cannot be used gives one line, which never holds the password', async () => {
  const host = `127.0.0.1:${redis.port}`;
  const expectRefusal = async (command, url, words) => {
    const { status, stderr } = await lifepaths([command, '--queue', url], { input: jsonLines(lives) });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^lifepaths: [^\n]*\n$/)]);
    expect(stderr).toContain(words);
    expect(stderr).not.toContain('sesame');
  };
  await expectRefusal('ingest', `redis://:sesame@${host}`, `redis://${host} refused the login`);
  await expectRefusal('worker', `redis://${host}`, 'refused the login');
  for (const url of [`redis://sesame:1/2@${host}`, `redis://:sesame%@${host}`, `http://:sesame@${host}`])
    await expectRefusal('shards', url, 'must look like');
  const env = { LIFEPATHS_QUEUE_PASSWORD: PASSWORD };
  expect((await lifepaths(['shards', '--queue', `redis://${host}`], { env })).status).toBe(0);
  await redis.stop();
  await expectRefusal('worker', redis.url, 'ECONNREFUSED');
});

test('an ingest without --queue loads nothing of it', async () => {
  const listing = 'process.on("exit", () => console.log(Object.keys(require.cache).join("\\n")))';
  const env = { NODE_OPTIONS: `--require ${folderOf({ 'list.js': listing })}/list.js` };
  const { stdout } = await world.ingest([], lives.slice(0, 1), env).finished;
  expect(stdout).toContain('neo4j-driver');
  expect(stdout).not.toMatch(/bullmq|ioredis/);
});
