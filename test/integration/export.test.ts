import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { check } from '@placemarkio/check-geojson';
import Graph from 'graphology';
import { parse as parseGexf } from 'graphology-gexf';
import oxigraph from 'oxigraph';
import Papa from 'papaparse';
import { subjectId } from '../../src/domain/identity';
import { exportGraph } from '../../src/export/exportGraph';
import { folderOf, lifepaths } from '../support/cli';
import { documentOf, travelogueOf, useGraph } from '../support/graph';

const db = useGraph();
const ODD = '=Zoë "Z" <Marr> & Co';

async function fill() {
  const caesar = documentOf('Julius Caesar', ['Julius Caesar|-0043-03-15|Rome|death']);
  Object.assign(caesar.extraction.subject, { wikipediaTitle: 'Julius Caesar', wikidataId: 'Q1048' });
  await db.clear();
  await db.store(
    caesar,
    documentOf(ODD, [
      `${ODD}|1897-06|Perth, Scotland|marriage|0.7`,
      `${ODD}|1914/1918|Marr Institute, Oslo|career`,
      `${ODD}|192X|Nowhereton|movement`,
      `${ODD}||Norway|education`,
      `${ODD}|1930/..|Bavaria|settlement`,
      `${ODD}+John Smith|1900|Paris|adversarial`,
      `${ODD}+John Smith|1905|Oslo|cooperative`,
    ]),
    documentOf('Bob Hale', ['Bob Hale+John Smith|0520~|Ravenna|neutral']),
    travelogueOf('Trip', 'Cy Dunn', '1931', ['Kyoto', 'Osaka']),
  );
}
beforeAll(fill);

async function exported(format, options = {}) {
  let text = '';
  await exportGraph(db.graph, { format, ...options }, async (chunk) => void (text += chunk));
  return text;
}
const recordsOf = async (options?) =>
  (await exported('jsonl', options))
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

test.each([
  [{ person: ['julius caesar'] }, 'Rome'],
  // His id before his title was known.
  [{ person: [subjectId('Julius Caesar')] }, 'Rome'],
  [{ person: ['Q1048', 'Cy Dunn'] }, 'Kyoto Osaka Rome'],
  [{ person: ['John Smith', 'Bob Hale'] }, 'Oslo Paris Ravenna'],
  [{ place: ['Norway'] }, 'Marr Institute Norway Oslo'],
  [{ place: ['Oslo'], person: ['John Smith'] }, 'Oslo'],
  [{ to: -43 }, 'Rome'],
  [{ from: 1918, to: 1920 }, 'Marr Institute Nowhereton'],
  [{ from: 1932 }, 'Bavaria'],
  [{ activity: ['death', 'marriage'], minConfidence: 0.8 }, 'Rome'],
  [{ stance: ['adversarial'] }, 'Paris'],
  [{ only: ['visits'], place: ['Japan'] }, 'Kyoto Osaka'],
])('the filter %j leaves %s', async (filter, places) => {
  expect(
    (await recordsOf(filter))
      .map(({ place }) => place.name)
      .sort()
      .join(' '),
  ).toBe(places);
});

test('CSV marks what a spreadsheet would change', async () => {
  const { data, errors } = Papa.parse(await exported('csv'), { header: true, skipEmptyLines: true });
  expect([data.length, errors]).toEqual([9, []]);
  expect(data.find(({ place }) => place === 'Rome')).toMatchObject({
    time: "'-0043-03-15",
    startYear: '-43',
    wikidata: 'Q1048',
  });
  expect(data.find(({ place }) => place === 'Perth')).toMatchObject({
    person: `'${ODD}`,
    time: "'1897-06",
    country: 'GB',
  });
});

test('GeoJSON is valid, with longitude first, and keeps what has no coordinates', async () => {
  const { features } = check(await exported('geojson'));
  const at = (name) => features.find(({ properties }) => properties.place === name);
  expect(features).toHaveLength(11);
  expect(at('Kyoto').geometry.coordinates.map(Math.round)).toEqual([136, 35]);
  expect(at('Nowhereton')).toMatchObject({ geometry: null, properties: { person: ODD, time: '192X' } });
});

test('GEXF holds the network of people, or of people and places, or a route', async () => {
  const edgesOf = async (options?) =>
    parseGexf(Graph, await exported('gexf', options)).mapEdges((_, edge, __, ___, from, to, isUndirected) =>
      [
        ...(isUndirected ? [from.label, to.label].sort() : [from.label, '>', to.label]),
        edge.stance ?? edge.record,
        edge.startYear,
      ].join(' '),
    );
  expect((await edgesOf()).sort()).toEqual([
    `${ODD} John Smith adversarial 1900`,
    `${ODD} John Smith cooperative 1905`,
    'Bob Hale John Smith neutral 520',
  ]);
  expect(await edgesOf({ activity: ['death'] })).toEqual(['Julius Caesar Rome event -43']);
  expect(await edgesOf({ only: ['visits'] })).toEqual(['Kyoto > Osaka visit 1931']);
});

test('RDF answers SPARQL by Wikidata IRI', async () => {
  const store = new oxigraph.Store();
  store.load(await exported('rdf'), { format: 'text/turtle' });
  const ask = (pattern) =>
    store
      .query(`PREFIX s: <http://schema.org/> PREFIX lp: <urn:lifepaths:term:> SELECT ?x { ${pattern} }`)
      .map((row) => row.get('x').value);
  const caesar = '?e s:attendee/<http://www.w3.org/2002/07/owl#sameAs> <http://www.wikidata.org/entity/Q1048>';
  expect(ask(`${caesar}; lp:startYear -43; s:location/s:name ?x`)).toEqual(['Rome']);
  expect(ask(`${caesar}; lp:statedIn/s:text ?x`)).toEqual(['Julius Caesar|-0043-03-15|Rome|death']);
  expect(ask('?e lp:activity "marriage"; s:attendee/s:name ?x')).toEqual([ODD]);
  expect(ask('?e lp:next/s:location/s:name ?x')).toEqual(['Osaka']);
  expect(ask('?x a s:Event')).toHaveLength(11);
});

test('the command neither overwrites a file nor leaves half of one', async () => {
  const folder = folderOf({ 'old.csv': 'mine' });
  const [old, fresh] = ['old.csv', 'new.ttl'].map((name) => path.join(folder, name));
  expect((await lifepaths(['export', '-o', old])).stderr).toContain('exists already');
  expect((await lifepaths(['export', '-o', fresh, '--person', 'Nobody'])).stderr).toContain('no person "Nobody"');
  expect([readFileSync(old, 'utf8'), existsSync(fresh)]).toEqual(['mine', false]);
});

test('import reads an exported CSV back to the same facts', async () => {
  const facts = async () =>
    (await recordsOf({ only: ['events', 'interactions'] }))
      .map(({ people, evidence, ...fact }) => ({
        ...fact,
        id: null,
        people: people.map((person) => JSON.stringify({ ...person, id: null })).sort(),
        sentence: evidence[0].sentence,
      }))
      .sort((a, b) => a.sentence.localeCompare(b.sentence));
  const before = await facts();
  const { stdout: input } = await lifepaths(['export']);
  await db.clear();
  expect((await lifepaths(['import', '--name', 'copy'], { input })).stderr).toContain(
    'read 9, stored 9, skipped 0, failed 0',
  );
  expect(await facts()).toEqual(before);
  expect(await db.run('MATCH (p:Person {name: "John Smith"}) RETURN count(p) AS namesakes')).toEqual([
    { namesakes: 2 },
  ]);
});
