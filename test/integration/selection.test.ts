import { getNamedType, isObjectType } from 'graphql';
import { groupBy } from '../../src/domain/collections';
import { subjectId } from '../../src/domain/identity';
import { BatchedReads } from '../../src/loaders/batchedReads';
import { Loaders } from '../../src/loaders/loaders';
import { createSchema } from '../../src/server/schema';
import { documentOf, useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const { data } = useService(db);
const schema = createSchema();
const [ADA, BO] = ['Ada Marr', 'Bo Lind'].map((name) => subjectId(name));
const MEETING = 'Ada Marr+Bo Lind|1921|Paris|cooperative';

beforeAll(async () => {
  await db.clear();
  await db.store(
    documentOf('Ada Marr', ['Ada Marr|1871|Leeds|birth', 'Ada Marr|../1922|Paris|career', `${MEETING}|0.7`], {
      born: '1871',
    }),
    documentOf('Bo Lind', ['Bo Lind|1920|Café Procope, Paris|performance', 'Bo Lind||Rome|marriage', MEETING]),
  );
});

/** The path to each plain value that a type gives without arguments. */
function leavesOf(type, depth) {
  return Object.values(type.getFields()).flatMap(({ name, type: fieldType, args }) => {
    const inner = getNamedType(fieldType);
    if (args.length || (isObjectType(inner) && !depth)) return [];
    return isObjectType(inner) ? leavesOf(inner, depth - 1).map((path) => [name, ...path]) : [[name]];
  });
}

function selectionOf(paths) {
  return [...groupBy(paths, ([name]) => name)].map(([name, same]) =>
    same[0].length > 1 ? `${name} { ${selectionOf(same.map((path) => path.slice(1)))} }` : name,
  );
}

function valuesAt(value, path) {
  if (Array.isArray(value)) return value.map((item) => valuesAt(item, path));
  return path.length && value ? valuesAt(value[path[0]], path.slice(1)) : value;
}

test.each([
  ['Activity', `trajectory(personId: "${ADA}")`],
  ['Interaction', `interactions(personId: "${BO}")`],
  ['Presence', 'presence(placeId: "country:FR", from: 1920, to: 1921)'],
  ['Crossing', `crossings(personId: "${BO}")`],
])('each field of %s is the same alone as among the others', async (type, list) => {
  const ask = async (paths) =>
    (
      await data(
        `{ list: ${list.replace('(', '(first: 9, ')} { nodes { ...all } } } fragment all on ${type} { ${selectionOf(paths)} }`,
      )
    ).list.nodes;
  const leaves = leavesOf(schema.getType(type), 2);
  const together = await ask(leaves);
  expect(together.length).toBeGreaterThan(0);
  for (const path of leaves)
    expect([path, valuesAt(await ask([path]), path)]).toEqual([path, valuesAt(together, path)]);
});

test('the surest telling comes first, though its confidence is not selected', async () => {
  const { interactions } = await data(
    `{ interactions(personId: "${ADA}") { nodes { evidence { document { id } } } } }`,
  );
  expect(interactions.nodes).toEqual([
    { evidence: [{ document: { id: 'Bo Lind' } }, { document: { id: 'Ada Marr' } }] },
  ]);
});

test('requests that arrive together share a read, but never one that has begun', async () => {
  const read = jest.fn((query, parameters) => db.graph.read(query, parameters));
  const reads = new BatchedReads({ read });
  const nameOf = async (id) => (await new Loaders(db.graph, reads).person(id))?.name;
  const together = Promise.all([ADA, 'nobody', BO, ADA].map(nameOf));
  while (!read.mock.calls.length) await new Promise(setImmediate);
  const later = nameOf(BO);
  expect([await together, await later]).toEqual([['Ada Marr', undefined, 'Bo Lind', 'Ada Marr'], 'Bo Lind']);
  expect(read.mock.calls.map(([, { ids }]) => ids)).toEqual([[ADA, 'nobody', BO], [BO]]);
});
