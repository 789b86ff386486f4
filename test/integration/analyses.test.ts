import { readFileSync } from 'node:fs';
import { subjectId } from '../../src/domain/identity';
import { ANALYSES, ANALYSIS_NAMES } from '../../src/analysis/analyses';
import { AnalysisPool } from '../../src/analysis/analysisPool';
import { analyze } from '../../src/analysis/analyze';
import { lifepaths } from '../support/cli';
import { documentOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const { ask } = useService(db);
const LIVES = {
  'Ada Marr': [
    '1880|Berlin|birth',
    '1900|Munich|education',
    '1905|Paris|career|0.6',
    '1911|Hamburg|career',
    '1933|London|settlement',
    '../1948|Oxford|career',
    '1950|London|death',
  ],
  'Ben Holt': ['1885|Hamburg|birth', '1914/1918|Verdun|military', '192X|Berlin|career', '|Leeds|marriage'],
  'Cy Dunn': ['1890|Boston|birth', '1912|Stockholm|competition'],
  '=Di Ross': ['1891|France|birth', '1913|Paris|career'],
};
const MEETINGS = {
  'Ada Marr': ['Ben Holt|1911|Hamburg|cooperative', 'Ben Holt|1925|Berlin|adversarial', 'Cy Dunn|1912|Berlin|neutral'],
  'Ben Holt': ['Cy Dunn|1913|Berlin|adversarial'],
  '=Di Ross': ['Cy Dunn|1913|Paris|cooperative'],
};
const CLAIMS = [
  ['Ada Marr', 'P102', 'Reds', { endYear: 1919 }],
  ['Ada Marr', 'P102', 'Blues', { startYear: 1920 }],
  ['Ben Holt', 'P102', 'Reds'],
  ['Ben Holt', 'P102', 'Blues', { rank: 'deprecated' }],
  ['Cy Dunn', 'P102', 'Blues'],
  ['=Di Ross', 'P102', 'Blues'],
  ['Ada Marr', 'P27', 'Germany'],
  ['Ben Holt', 'P27', 'Germany'],
  ['Ada Marr', 'P106', 'physicist'],
  ['Ben Holt', 'P106', 'politician'],
  ['Cy Dunn', 'P106', 'sprinter'],
];

const run = (name, cohort = {}, settings = {}) => analyze(db.graph, { name, cohort, settings });
const cells = (rows, ...columns) => rows.map((row) => columns.map((column) => row[column]).join(' '));

beforeAll(async () => {
  await db.clear();
  const factsOf = (name) => [
    ...LIVES[name].map((fact) => `${name}|${fact}`),
    ...(MEETINGS[name] ?? []).map((meeting) => `${name}+${meeting}`),
  ];
  await db.store(
    ...Object.keys(LIVES).map((name) => documentOf(name, factsOf(name), { born: LIVES[name][0].slice(0, 4) })),
  );
  await db.run(
    `UNWIND $claims AS claim MATCH (person:Person {name: claim[0]})
     MERGE (person)-[:SAME_AS]->(item:WikidataItem {id: claim[0]})
     MERGE (value:WikidataItem {id: 'Q' + claim[2], name: claim[2]})
     CREATE (item)-[link:CLAIM {property: claim[1], rank: 'normal'}]->(value) SET link += coalesce(claim[3], {})`,
    { claims: CLAIMS },
  );
  await db.run(`UNWIND ['ada marr', 'ben holt'] AS name
    CREATE (:PersonRecord {id: name, searchName: name, attribute: 'party', value: 'Red'})`);
});

test('a fact counts in the period that certainly holds its start', async () => {
  const byFive = await run('activityShares', {}, { types: ['career'] });
  const careers = byFive.rows.filter(({ count }) => count);
  expect(cells(careers, 'from', 'count', 'total')).toEqual(['1905 1 1', '1910 2 4', '1945 1 1']);
  expect(byFive.leftOut).toBe(2);
  const byTen = await run('activityShares', { from: 1920, to: 1935 }, { step: 10, types: ['career'] });
  expect(cells(byTen.rows, 'from', 'to', 'share')).toEqual(['1920 1929 1', '1930 1935 0']);
});

test.each([
  [{}, 15],
  [{ place: 'Germany' }, 5],
  [{ place: 'de', minEvents: 3 }, 3],
  [{ place: 'München' }, 1],
  [{ place: 'Paris, France', minConfidence: 0.7 }, 1],
  [{ bornIn: 'USA' }, 2],
  [{ citizenship: ['DE'], from: 1900 }, 8],
  [{ citizenship: ['germany'], occupation: ['Politician', 'sprinter'] }, 4],
  [{ occupation: ['Competitive Sports'] }, 2],
])('the cohort %j has %i activities', async (cohort, expected) => {
  const { rows, leftOut } = await run('activityShares', cohort, { step: 0 });
  expect(rows[0].total + leftOut).toBe(expected);
});

test('lives are ordered afresh after filtering', async () => {
  const moves = async (cohort) =>
    cells((await run('departures', cohort, { step: 0 })).rows, 'type', 'departures', 'domestic');
  const germans = { bornIn: 'Germany' };
  expect(await moves(germans)).toEqual(['education 0 1', 'settlement 1 0', 'career 1 0', 'military 1 0']);
  // Without the doubtful stay in Paris, Munich leads straight to Hamburg.
  expect(await moves({ ...germans, minConfidence: 0.7 })).toContain('career 0 1');
  expect(await moves({ place: 'Munich' })).toEqual(['career 1 0']);
});

test('ages and distances count from a birth that the period leaves out, and never from the middle of a country', async () => {
  const cohort = { from: 1910, to: 1913 };
  const ages = await run('activitiesByAge', cohort, { types: ['career'] });
  expect(cells(ages.rows, 'fromAge', 'count', 'total')).toEqual(['20 1 2', '30 1 1']);
  const distances = await run('birthplaceDistances', cohort, { types: ['career'] });
  expect(distances).toMatchObject({ leftOut: 1, rows: [{ count: 1, meanKm: expect.closeTo(255, -1) }] });
  const meetings = await run('interactionDistances', { to: 1911 });
  expect(meetings.rows).toMatchObject([{ count: 1, meanKm: distances.rows[0].meanKm }]);
});

test('places count all that they contain', async () => {
  const { rows } = await run('placeCounts', {}, { level: 'country', limit: 2 });
  expect(cells(rows, 'name', 'activities', 'interactions')).toEqual(['Germany 5 4', 'France 4 1']);
});

test('people are in the party of that year, by one source only', async () => {
  const { rows, groupSource } = await run('groupInteractions');
  expect(groupSource).toBe('wikidata');
  expect(
    cells(
      rows.filter(({ count }) => count),
      'from',
      'relation',
      'stance',
      'count',
    ),
  ).toEqual([
    '1910 intra cooperative 2',
    '1910 inter adversarial 1',
    '1910 inter neutral 1',
    '1920 inter adversarial 1',
  ]);
  const fromTable = await run('groupInteractions', {}, { groupSource: 'table' });
  expect(fromTable).toMatchObject({ leftOut: 3, totals: { 0: { relation: 'intra', relationShare: 1 } } });
});

test('an interaction needs both its people in the cohort', async () => {
  const { rows } = await run('signedNetwork', { minEvents: 3 });
  expect(rows).toMatchObject([{ weight: 0, cooperative: 1, adversarial: 1 }]);
  expect([rows[0].sourceId, rows[0].targetId].sort()).toEqual(['Ada Marr', 'Ben Holt'].map(subjectId).sort());
});

test('modularity is measured in the busiest regions', async () => {
  const { rows } = await run('modularity', {}, { regions: 1, step: 0, samples: 10 });
  expect(rows).toMatchObject([{ region: expect.stringContaining('Berlin'), from: 1911, links: 3 }]);
});

test('one query gives every analysis, as the library does', async () => {
  const selection = (name) => {
    const { summary, tables } = ANALYSES[name];
    const lists = Object.entries(tables).map(([table, { columns }]) => `${table} { ${Object.keys(columns)} }`);
    return `${name} { ${[...Object.keys(summary), ...lists]} }`;
  };
  const { data, errors } = await ask(`{ ${ANALYSIS_NAMES.map(selection)} }`);
  expect(errors).toBeUndefined();
  const lowerCased = (value) => JSON.parse(JSON.stringify(value).toLowerCase());
  for (const name of ANALYSIS_NAMES) {
    expect(data[name].rows.length).toBeGreaterThan(0);
    expect(lowerCased(data[name])).toEqual(lowerCased(await run(name)));
  }
});

test.each([
  ['activityShares(cohort: {from: 1950, to: 1900})', 'BAD_INPUT', '"from" is later'],
  ['modularity(samples: 1)', 'BAD_INPUT', '"samples" must be from 2'],
  ['pageRank(groups: "Reds")', 'BAD_INPUT', 'needs "groupBy"'],
  ['activityShares(cohort: {place: "Atlantis"})', 'NOT_FOUND', 'no place called "Atlantis"'],
  ['modularity(groups: "Whigs")', 'NOT_FOUND', 'The commonest are: Blues; Reds'],
  ['modularity(groupBy: "religion")', 'NOT_FOUND', 'import a table of people'],
])('%s is refused', async (field, code, message) => {
  const { errors } = await ask(`{ ${field} { leftOut } }`);
  expect(errors).toMatchObject([{ message: expect.stringContaining(message), extensions: { code } }]);
});

test('the pool refuses what cannot wait, and stops what takes too long', async () => {
  const pool = new AnalysisPool({ threads: 1, waiting: 1, seconds: 0.02 });
  const codes = [1, 2, 3].map(() => pool.run(db.graph.connection, { name: 'modularity' }).catch(({ code }) => code));
  expect(await Promise.all(codes)).toEqual(['TIMEOUT', 'TIMEOUT', 'BUSY']);
});

test('the command prints the same result as JSON, as CSV that stays text, and as a table', async () => {
  const print = (...values) => lifepaths(['analyze', 'page-rank', '--place', 'FR', '--step', '0', ...values]);
  const [json, csv, table] = await Promise.all([print('--format', 'json'), print('--format', 'csv'), print()]);
  expect(json.lines).toEqual([await run('pageRank', { place: 'FR' }, { step: 0 })]);
  expect(csv.stdout).toMatch(/^from,to,group,rank,personId,name,score\n1913,1913,,1,/);
  expect(csv.stdout).toContain("'=Di Ross");
  expect(table.stdout).toMatch(/=Di Ross +0\.5000/);
});

test('the queries of the docs run', async () => {
  const queries = [...readFileSync('docs/analyses.md', 'utf8').matchAll(/```graphql\n([^]*?)```/g)];
  expect(queries).toHaveLength(2);
  for (const [, query] of queries) expect(await ask(query)).toEqual({ data: expect.any(Object) });
});

test('other requests are answered during a long analysis, and its thread is free once its client leaves', async () => {
  const pool = new AnalysisPool({ threads: 1, waiting: 1, seconds: 60 });
  const client = new AbortController();
  const request = { name: 'modularity', settings: { samples: 10_000 } };
  const long = pool.run(db.graph.connection, request, client.signal).catch(({ code }) => code);
  const next = pool.run(db.graph.connection, { name: 'degreeDistribution' });
  expect(await Promise.race([long, ask('{ __typename }')])).toEqual({ data: { __typename: 'Query' } });
  client.abort();
  expect(await Promise.all([long, next])).toMatchObject(['TIMEOUT', { links: 4 }]);
});
