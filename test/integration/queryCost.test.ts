import neo4j from 'neo4j-driver';
import { subjectId } from '../../src/domain/identity';
import { withIntegers } from '../../src/graph/values';
import { documentOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const { data } = useService(db);
const [ADA, CY] = ['Ada Marr', 'Cy Dorn'].map((name) => subjectId(name));
const FACT = 'time { edtf } place { name within { name } } evidence { document { name } }';
const PRESENCE = `from: 1913, to: 1913, includeInferred: true) { totalCount nodes { person { name } ${FACT} } }`;

const stepsOf = (plan) => [plan, ...plan.children.flatMap(stepsOf)];

/** Other lives. Some are in the same town at another time, and some in the same year elsewhere. */
function storeOthers(from, to) {
  const lives = Array.from({ length: to - from }, (_, index) => {
    const name = `Eve No${from + index}`;
    return documentOf(name, [
      `${name}|${1600 + (index % 50)}|Vienna|birth`,
      `${name}|1913|Hall No${from + index}, Oslo|career`,
      `${name}+Pal No${from + index}|1913|Oslo|neutral`,
    ]);
  });
  return db.store(...lives);
}

/** Answers each request with its Cypher under PROFILE. */
async function profile(requests) {
  const { uri, username, password } = db.graph.connection;
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  const steps = [];
  const read = jest.spyOn(db.graph, 'read').mockImplementation(async (query, parameters) => {
    const { records, summary } = await driver.executeQuery(`PROFILE ${query}`, withIntegers(parameters));
    steps.push(...stepsOf(summary.profile));
    return records.map((record) => record.toObject());
  });
  const costs = {};
  try {
    for (const [name, request] of Object.entries(requests)) {
      await data(`{ ${request} }`);
      const scans = steps.map(({ operatorType }) => operatorType).filter((type) => type.includes('Scan'));
      costs[name] = { scans, hits: steps.splice(0).reduce((sum, { dbHits }) => sum + dbHits, 0) };
    }
    return costs;
  } finally {
    read.mockRestore();
    await driver.close();
  }
}

test('each query about a person or a place starts from an index, and costs no more in a graph ten times as large', async () => {
  await db.clear();
  // The statistics of an empty graph tempt the planner most to scan.
  await db.run('CALL db.prepareForReplanning(60)');
  await db.store(
    documentOf('Ada Marr', ['Ada Marr|1905|Vienna|settlement', 'Ada Marr|1920|Paris|settlement']),
    documentOf('Bo Lind', ['Bo Lind|1913|Café Central, Vienna|performance', 'Bo Lind+Ada Marr|1921|Paris|neutral']),
    documentOf('Cy Dorn', ['Cy Dorn+Bo Lind|1913|Vienna|adversarial']),
  );
  const { place } = (
    await data(`{ trajectory(personId: "${subjectId('Bo Lind')}") { nodes { place { id within { id } } } } }`)
  ).trajectory.nodes[0];
  const [town, region, country] = place.within.map(({ id }) => id);
  const requests = {
    person: `person(id: "${ADA}") { factCount groups(by: PARTY) documents { text subject { name } } }`,
    trajectory: `trajectory(personId: "${ADA}") { nodes { ${FACT} } }`,
    interactions: `interactions(personId: "${ADA}") { nodes { people { name } ${FACT} } }`,
    crossings: `crossings(personId: "${ADA}", includeInferred: true) { totalCount nodes { kind } }`,
    twoLives: `crossings(personId: "${ADA}", withPersonId: "${CY}") { nodes { kind } }`,
    network: `network(personId: "${ADA}", depth: 2) { links { count } }`,
    chain: `chain(fromPersonId: "${ADA}", toPersonId: "${CY}") { interactions { id } }`,
    place: `place(id: "${place.id}") { factCount within { name } }`,
    site: `presence(placeId: "${place.id}", ${PRESENCE}`,
    town: `presence(placeId: "${town}", ${PRESENCE}`,
    region: `presence(placeId: "${region}", ${PRESENCE}`,
    country: `presence(placeId: "${country}", ${PRESENCE}`,
    circle: `presence(near: {latitude: 48.2, longitude: 16.37, km: 20}, ${PRESENCE}`,
  };

  await storeOthers(0, 30);
  const small = await profile(requests);
  await storeOthers(30, 330);
  const large = await profile(requests);
  for (const name of Object.keys(requests)) {
    expect(small[name].hits).toBeGreaterThan(0);
    expect([name, small[name].scans, large[name].scans]).toEqual([name, [], []]);
    expect([name, large[name].hits <= 1.2 * small[name].hits || [small[name].hits, large[name].hits]]).toEqual([
      name,
      true,
    ]);
  }
});

test('a page of presence costs no more when ten times as many stays begin in its period', async () => {
  await db.clear();
  async function hitsWith(from, to) {
    const lives = Array.from({ length: to - from }, (_, index) => {
      const name = `Eve No${from + index}`;
      return documentOf(name, [`${name}|1905|Vienna|settlement`, `${name}|1920|Paris|settlement`]);
    });
    await db.store(...lives);
    const [{ id }] = await db.run("MATCH (:Activity)-[:AT]->(place {name: 'Vienna'}) RETURN place.id AS id LIMIT 1");
    const page = `presence(placeId: "${id}", from: 1900, includeInferred: true, first: 5) { nodes { id } }`;
    return (await profile({ page })).page.hits;
  }
  const few = await hitsWith(0, 20);
  expect(await hitsWith(20, 200)).toBeLessThan(1.2 * few);
});
