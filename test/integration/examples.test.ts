import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { parse, print } from 'graphql';
import { extract, ingest } from '../../src';
import { useGraph } from '../support/graph';
import { useService } from '../support/service';

const db = useGraph();
const { data } = useService(db, { token: 'docs' });
const blocks = (file, language) =>
  [...readFileSync(file, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(
    ([, text]) => text,
  );

test("the library's examples print what its page shows", async () => {
  await db.clear();
  const printed = [];
  for (const code of blocks('docs/library.md', 'js'))
    printed.push((await promisify(execFile)(process.execPath, ['--input-type=module', '-e', code])).stdout);
  expect(printed).toEqual(blocks('docs/library.md', 'text'));
});

test('a document that cannot be extracted throws, unless the caller listens for failures', async () => {
  const onFailure = jest.fn();
  await expect(extract('missing.txt').next()).rejects.toMatchObject({ code: 'BAD_INPUT' });
  expect((await extract([{}], { onFailure }).next()).done).toBe(true);
  expect(onFailure.mock.calls).toEqual([[{ source: 'input 1', error: '"text" is missing' }]]);
});

describe('on the example lives', () => {
  const variables = {};
  beforeAll(async () => {
    await db.clear();
    expect(await ingest('examples')).toMatchObject({ skipped: 0, failures: [] });
    for (const [name, search] of Object.entries({ person: 'Marie Curie', other: 'Pierre Curie' }))
      variables[name] = (await data(`{ people(search: "${search}") { nodes { id } } }`)).people.nodes[0].id;
  });

  test.each([
    ...['README.md', 'docs/graphql.md', 'docs/travelogues.md'].flatMap((file) => blocks(file, 'graphql')),
    ...parse(readFileSync('graphiql/examples.graphql', 'utf8')).definitions.map((node) => print(node)),
  ])('example %# finds something', async (query) => {
    expect(JSON.stringify(await data(query, variables))).not.toMatch(/"(?:nodes|links|activities)":\[\]|"chain":null/);
  });
});
