import { biography } from '../../bench/graph/biography';
import { nameOf, PAPERS } from '../../bench/graph/population';
import { range } from '../../bench/inputs/random';
import { sameFacts } from '../../bench/rival/sameFacts';
import { groupBy } from '../../src/domain/collections';

describe('the generated graph', () => {
  const PEOPLE = 20_000;
  const documents = range(PEOPLE).map((person) => biography(person, PEOPLE));
  const events = documents.flatMap(({ extraction }) => extraction.events);
  const interactions = documents.flatMap(({ extraction }) => extraction.interactions);
  const largest = (groups) => Math.max(...[...groups.values()].map((group) => group.length));

  test('a document depends only on its number, so a run can be resumed', () => {
    expect(biography(1234, PEOPLE)).toEqual(documents[1234]);
  });

  test("has the papers' proportions, and names nobody who lacks a document", () => {
    expect(events.length / PEOPLE / (PAPERS.activities / PAPERS.people)).toBeCloseTo(1, 1);
    expect(interactions.length / PEOPLE / (PAPERS.interactions / PAPERS.people)).toBeCloseTo(1, 1);
    const names = new Set(range(PEOPLE).map(nameOf));
    expect(names.size).toBe(PEOPLE);
    expect(interactions.filter(({ people }) => !names.has(people[1].name))).toEqual([]);
  });

  test('a few towns and people hold much of it', () => {
    expect(largest(groupBy(events, ({ place }) => place.id))).toBeGreaterThan(events.length / 100);
    expect(largest(groupBy(interactions, ({ people }) => people[1].name))).toBeGreaterThan(100);
  });
});

test('the comparison with @neo4j/graphql notices a missing or different fact', () => {
  const [shared, point] = [
    { id: 'a', confidence: 1 },
    { latitude: 1, longitude: 2 },
  ];
  const evidence = [{ sentence: { text: 'Born.' } }];
  const ours = {
    page: { nodes: [{ ...shared, time: { edtf: '1900' }, place: { name: 'Linz', ...point }, evidence }] },
  };
  const documentsConnection = { edges: [{ properties: { sentence: 'Born.' } }] };
  const theirs = (edtf) => ({
    people: [{ activities: [{ ...shared, time: { edtf }, place: { name: 'Linz', point }, documentsConnection }] }],
  });
  expect(sameFacts(ours, theirs('1900'))).toBe(1);
  expect(() => sameFacts(ours, theirs('1901'))).toThrow();
  expect(() => sameFacts(ours, { people: [{ activities: [] }] })).toThrow();
});
