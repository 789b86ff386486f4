import { readFileSync } from 'node:fs';
import { groupBy } from '../../src/domain/collections';
import { titleId } from '../../src/domain/identity';
import { migrate } from '../../src/graph/migrate';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { toDate, toPoint } from '../../src/graph/values';
import { useGraph } from '../support/graph';

const db = useGraph();

/** A graph as the first release wrote it. A line is [label, properties], or [type, properties, from, to]. */
const lines = readFileSync(`${__dirname}/../fixtures/format1.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) =>
    JSON.parse(line, (_key, value) =>
      value?.date
        ? toDate(value.date)
        : Array.isArray(value?.point)
          ? toPoint({ latitude: value.point[0], longitude: value.point[1] })
          : value,
    ),
  );
const stored = (label) => lines.flatMap(([what, properties]) => (what === label ? properties : []));
const documents = stored('Document').map((document) => ({ ...document, extraction: JSON.parse(document.extraction) }));

async function loadFormat1() {
  await db.clear();
  for (const [what, rows] of groupBy(lines, ([what]) => what)) {
    const element = rows[0][2]
      ? `MATCH (a {id: row[2]}), (b {id: row[3]}) CREATE (a)-[made:${what}]->(b)`
      : `MERGE (made:${what} {id: row[1].id})`;
    await db.run(`UNWIND $rows AS row ${element} SET made = row[1]`, { rows });
  }
}

async function fresh(...versions) {
  await db.clear();
  await db.store(...versions);
  return db.snapshot();
}

test('a graph of format 1 opens whole, in its own nodes, and equals a fresh one of the same documents', async () => {
  const expected = await fresh(...documents);
  await loadFormat1();
  const nodes = () =>
    db.run(
      'MATCH (n:Person|Activity|Interaction|Place|Time|Document) RETURN elementId(n), n.id, n.name, n.sequence ORDER BY n.id',
    );
  const before = await nodes();
  expect(await db.count('(:Lifepaths {version: 1}) MATCH (:Interaction)-[:STATED_IN]->()')).toBeGreaterThan(2);
  await migrate(db.graph);
  expect(await nodes()).toEqual(before);
  expect(await db.snapshot()).toEqual(expected);
});

test('its documents can be replaced and deleted, and its person ids still resolve', async () => {
  const [ada, eva, tom] = documents;
  const page = {
    ...tom,
    extraction: { ...tom.extraction, subject: { ...tom.extraction.subject, wikipediaTitle: 'Tom Holt' } },
  };
  const expected = await fresh(ada, page);
  await loadFormat1();
  await migrate(db.graph);
  await db.store(page);
  const people = stored('Person');
  const now = await db.run(
    'UNWIND $people AS old MATCH (key:PersonKey {id: old.id}), (p:Person {id: key.personId}) RETURN p.id AS id, p.name AS name',
    { people },
  );
  expect(now).toEqual(people.map(({ id, name }) => ({ id: name === 'Tom Holt' ? titleId(name) : id, name })));
  await deleteDocuments(db.graph, [eva.id]);
  expect(await db.snapshot()).toEqual(expected);
});
