import { readFileSync } from 'node:fs';
import neo4j from 'neo4j-driver';
import { perspective as build } from '../../scripts/bloom/perspective';
import { storeAnalystGraph } from '../support/analystGraph';
import { bloomExport } from '../support/bloomExport';
import { useGraph } from '../support/graph';

const db = useGraph();
beforeAll(() => storeAnalystGraph(db));
const perspective = JSON.parse(readFileSync('cypher/bloom/perspective.json', 'utf8'));

/** The names of the nodes that Bloom would draw, by label. */
async function scene(query, parameters) {
  const values = (await db.graph.read(query, parameters)).flatMap(Object.values);
  const nodes = values.flatMap((value) =>
    neo4j.isPath(value) ? [value.start, ...value.segments.map(({ end }) => end)] : neo4j.isNode(value) ? value : [],
  );
  const named = (label) => nodes.filter(({ labels }) => labels[0] === label).map(({ properties }) => properties.name);
  return Object.fromEntries(nodes.map(({ labels: [label] }) => [label, [...new Set(named(label))].sort()]));
}

test('the committed perspective is up to date, and laid out as an export of Bloom', () => {
  expect(perspective).toEqual(build());
  for (const file of ['cypher/bloom/perspective.json', ...(process.env.BLOOM_EXPORTS?.split(':') ?? [])])
    expect(bloomExport.safeParse(JSON.parse(readFileSync(file, 'utf8'))).error).toBeUndefined();
});

test('each label has its own colour and a caption, and each relationship between them is declared', async () => {
  const { categories, metadata } = perspective;
  expect(new Set(categories.map(({ color }) => color)).size).toBe(categories.length);
  for (const { name, captionKeys, properties } of categories) {
    const [{ keys, nodes, captions }] = await db.run(`
      MATCH (n:${name}) RETURN count(n) AS nodes, count(n.${captionKeys[0]}) AS captions, collect(keys(n)) AS keys`);
    expect([name, nodes > 0, captions]).toEqual([name, true, nodes]);
    expect(properties.filter((property) => keys.flat().includes(property.name)).length).toBeGreaterThan(4);
  }
  const used = await db.run(
    `MATCH (a)-[r]->(b) WHERE labels(a)[0] IN $labels AND labels(b)[0] IN $labels
     RETURN DISTINCT labels(a)[0] AS source, type(r) AS relationshipType, labels(b)[0] AS target`,
    { labels: categories.map(({ name }) => name) },
  );
  expect(metadata.pathSegments).toEqual(expect.arrayContaining(used));
});

const PHRASES = {
  'life path of $name': [['ben lund'], { Person: ['Ben Lund'], Place: ['Lyon', 'Oslo', 'Vienna'] }],
  'who met $name': [['Cora Vane'], { Person: ['Ben Lund', 'Cora Vane'] }],
  'who was in $place in $year': [['vienna', 1913], { Person: ['Ada Marr'], Place: ['Marr Institute', 'Vienna'] }],
  'route of $trip': [['A week in Kansai'], { Visit: ['Kyoto', 'Nijo Castle', 'Osaka'] }],
  'chain from $name to $other': [['Ada Marr', 'Cora Vane'], { Person: ['Ada Marr', 'Ben Lund', 'Cora Vane'] }],
};

test.each(perspective.templates)('the search phrase "$text"', async ({ text, cypher, params }) => {
  const [values, drawn] = PHRASES[text];
  expect(params.map(({ dataType }) => dataType)).toEqual(values.map((value) => (value.length ? 'String' : 'Integer')));
  const parameters = Object.fromEntries(params.map(({ name }, at) => [name.slice(1), values[at]]));
  expect(await scene(cypher, parameters)).toMatchObject(drawn);
});

test('a traveller was in the places that they visited', async () => {
  const { cypher } = perspective.templates.find(({ text }) => text.startsWith('who was in'));
  expect(await scene(cypher, { place: 'Osaka', year: 1930 })).toMatchObject({ Person: ['Dora Finch'] });
});

const CORA = "(n:Person {name: 'Cora Vane'})";
const STUDY = "(n:Activity {type: 'education', startYear: 1893})";
const ACTIONS = {
  'Show the life path': [CORA, { Place: ['Lyon', 'Scotland'] }],
  'Show whom they dealt with': [CORA, { Person: ['Ben Lund', 'Cora Vane'] }],
  'Show the evidence': [STUDY, { Document: ['Cora Vane'] }],
  'Show who else was there then': [STUDY, { Person: ['Ada Marr'] }],
  'Show what Wikidata says': [CORA, { WikidataItem: ['A croft', 'Cora Vane', 'Tories', 'painter'] }],
};

test.each(perspective.sceneActions)('the scene action "$name"', async ({ name, cypher }) => {
  const [selection, drawn] = ACTIONS[name];
  const [{ nodes }] = await db.run(`MATCH ${selection} RETURN collect(elementId(n)) AS nodes`);
  expect(await scene(cypher, { nodes })).toMatchObject(drawn);
});

test.each([
  ['person', 'márr', 'Ada Marr'],
  ['place', 'PORTO', 'Porto'],
  ['document', 'kans*', 'A week in Kansai'],
  ['item', 'whigs', 'Whigs'],
])('the full-text index of each %s finds %s', async (label, text, name) => {
  const query = 'CALL db.index.fulltext.queryNodes($index, $text) YIELD node RETURN node.name AS name';
  expect(await db.run(query, { index: `lifepaths_bloom_${label}`, text })).toContainEqual({ name });
});
