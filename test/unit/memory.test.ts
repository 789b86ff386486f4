import { neo4jMemory } from '../../src/graph/managed/memory';

const GIGABYTE = 2 ** 30;
beforeEach(() => jest.replaceProperty(process, 'env', {}));
afterEach(() => jest.restoreAllMocks());

test.each([
  [4, { heap: 1024, pageCache: 1024 }],
  [16, { heap: 2048, pageCache: 4096 }],
  [64, { heap: 4096, pageCache: 16384 }],
])('a machine of %d GB gives Neo4j %j', (size, expected) => {
  expect(neo4jMemory(size * GIGABYTE)).toEqual(expected);
});

test('the variables override the defaults', () => {
  Object.assign(process.env, { LIFEPATHS_NEO4J_HEAP: '1.5 GB', LIFEPATHS_NEO4J_PAGE_CACHE: '512m' });
  expect(neo4jMemory(64 * GIGABYTE)).toEqual({ heap: 1536, pageCache: 512 });
});

test.each(['4', '10m', 'lots'])('a heap of "%s" is refused', (size) => {
  process.env.LIFEPATHS_NEO4J_HEAP = size;
  expect(neo4jMemory).toThrow(`LIFEPATHS_NEO4J_HEAP must be a size from 256m, such as 4g, not "${size}".`);
});
