import { setTimeout as sleep } from 'node:timers/promises';
import { jsonLines, launch, lifepaths, PATIENCE_MS } from '../support/cli';
import { useGraph } from '../support/graph';

const GIVEN = ['Ada', 'Clara', 'Edith', 'Greta', 'Irene', 'Klara', 'Marta', 'Nora', 'Olga', 'Paula', 'Rosa', 'Vera'];
const FAMILY = 'Marr Holt Kern Lang Moss Nagel Orff Pohl Roth Senn Thal Unger Voss Wendt Zorn Beck Cole Dorn'.split(
  ' ',
);
const CITIES = ['Vienna', 'Paris', 'Berlin', 'Madrid', 'Oslo', 'Lisbon', 'Prague'];

const nameOf = (at) => `${GIVEN[at % GIVEN.length]} ${FAMILY[Math.floor(at / GIVEN.length)]}`;

/** A little more than one transaction holds. They share cities and name each other, so that their writes meet. */
export const LIVES = Array.from({ length: GIVEN.length * FAMILY.length }, (_, at) => ({
  id: `life-${at}`,
  title: nameOf(at),
  text:
    `${nameOf(at)} was born in ${CITIES[at % 7]} in ${1850 + (at % 20)}. ` +
    `In ${1895 + (at % 9)} she met ${nameOf((at * 5 + 17) % 216)} in ${CITIES[(at + 3) % 7]}.`,
}));
export const FIRST_BATCH = 200;

export async function until(check) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await check()); await sleep(100))
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${check}`);
}

export const lastLine = ({ stderr }) => stderr.trim().split('\n').at(-1);

/** The scratch graph, emptied before each test, and what an undisturbed ingest of `lives` makes of it. */
export function useLives(lives = LIVES) {
  const db = useGraph();
  const started = [];
  const releases = [];
  const world = {
    db,
    whole: undefined,
    lastFact: undefined,
    /** A command that is killed if it outlives its test. */
    start(values, options?) {
      started.push(launch(values, options));
      return started.at(-1);
    },
    ingest: (values = [], records = lives, env = {}) =>
      world.start(['ingest', '--workers', '1', ...values], { input: jsonLines(records), env }),
    /** Makes the write of the last life wait in the middle, with its document and people already in the transaction. */
    async trap() {
      const release = await new Promise((held, failed) => {
        const holding = db.graph.write(async (run) => {
          await run('CREATE (:Activity {id: $id})', { id: world.lastFact });
          await new Promise((_, rollBack) =>
            held(() => (rollBack(new Error('released')), holding.catch(() => undefined))),
          );
        });
        holding.catch(failed);
      });
      releases.push(release);
      const blocked = 'SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH "Blocked" RETURN status';
      return { release, sprung: (writers = 1) => until(async () => (await db.graph.read(blocked)).length >= writers) };
    },
  };
  beforeAll(async () => {
    await db.clear();
    expect((await lifepaths(['ingest'], { input: jsonLines(lives) })).status).toBe(0);
    world.whole = await db.snapshot();
    const facts = 'MATCH (fact:Activity)-[:STATED_IN]->(:Document {id: $id}) RETURN fact.id AS id';
    world.lastFact = (await db.run(facts, { id: lives.at(-1).id }))[0].id;
  });
  beforeEach(() => db.clear());
  afterEach(async () => {
    for (const { child } of started) child.kill('SIGKILL');
    await Promise.all([
      ...started.splice(0).map(({ finished }) => finished),
      ...releases.splice(0).map((end) => end()),
    ]);
  });
  return world;
}
