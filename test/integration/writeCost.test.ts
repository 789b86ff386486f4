import { replaceDocuments } from '../../src/graph/storeDocuments';
import { withIntegers } from '../../src/graph/values';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();

/** Everyone meets one famous man, at one site of one town in one year. */
const admirer = (n, year = 1913) =>
  documentOf(
    `Fan No${n}`,
    [`Fan No${n}|${year}|Old Mill, Leeds|settlement`, `Fan No${n}+Star|${year}|Old Mill, Leeds|neutral`],
    {
      wikipediaTitle: `Fan No${n}`,
      links: { Star: 'Max Star' },
    },
  );
const storeAdmirers = (from, to) => db.store(...Array.from({ length: to - from }, (_, n) => admirer(from + n)));
const hitsOf = ({ dbHits, children }) => children.reduce((sum, child) => sum + hitsOf(child), dbHits);

/** The database hits of storing a document, and then another version of it. */
async function cost() {
  const session = db.graph.driver.session();
  const transaction = session.beginTransaction();
  let hits = 0;
  // A plan that an earlier test left would suit that test's graph.
  const planned = new Set();
  const run = async (query, parameters = {}) => {
    const options = planned.has(query) ? '' : 'CYPHER replan=force';
    planned.add(query);
    const { records, summary } = await transaction.run(`PROFILE ${options} ${query}`, withIntegers(parameters));
    hits += hitsOf(summary.profile);
    return records.map((record) => record.toObject());
  };
  try {
    for (const year of [1913, 1914]) await replaceDocuments(run, [admirer('X', year)]);
    return hits;
  } finally {
    await session.close();
  }
}

test('a write costs no more when its place, year and famous person have ten times the facts', async () => {
  await db.clear();
  // The statistics of an empty graph tempt the planner most to scan.
  await db.run('CALL db.prepareForReplanning(60)');
  await storeAdmirers(0, 60);
  const small = await cost();
  await storeAdmirers(60, 600);
  expect(await cost()).toBeLessThan(small * 1.1);
});
