import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { findInputs } from '../../src/sources/findInputs';
import { readDocuments } from '../../src/sources/readDocuments';
import { folderOf } from '../support/cli';

async function read(name, content) {
  const folder = folderOf({ [name]: content });
  const items = [];
  for await (const item of readDocuments(await findInputs([path.join(folder, name)]))) items.push(item);
  return items;
}

const LINE = '{"id":"7","title":"Zoë","text":"Zoë left."}';

test.each([
  ['a.jsonl', `${LINE}\n`],
  ['bom.jsonl', `\uFEFF${LINE}\r\n\r\n`],
  ['utf16.jsonl', Buffer.from(`\uFEFF${LINE}\r\n`, 'utf16le')],
  ['keys.NDJSON', '{"ID":7,"Title":" Zoë ","Text":"Zoë left.","other":[]}'],
  ['a.jsonl.gz', gzipSync(LINE)],
  ['no-extension', LINE],
  ['mac.md', '---\rid: 7\rtitle: "Zoë\u00a0"\r---\r\rZoë left.\r'],
  ['a.md', '---\nid: 7\n---\n# Zoë\n\n**Zoë** [left](https://example.org).\n'],
  ['front.md', '---\r\nID: 7\r\nTitle: Zoë\r\n---\r\n<!-- draft -->\r\n\r\n![A photo](a.jpg)\r\n\r\nZo&euml;\r\nleft.'],
])('%s gives the same document', async (name, content) => {
  expect(await read(name, content)).toMatchObject([{ id: '7', title: 'Zoë', text: 'Zoë left.' }]);
});

test('plain text is kept as it is, under its path', async () => {
  const [document] = await read('ada.txt', 'Ada left.\r\n\r\nShe wrote.');
  expect(document).toMatchObject({ title: null, text: 'Ada left.\r\n\r\nShe wrote.', id: document.source });
});

test('Markdown headings and list items become paragraphs, and code is dropped', async () => {
  const [{ text }] = await read('a.md', '# Ada\n## Life\n- one\n- two\n\n```\ncode\n```');
  expect(text).toBe('== Life ==\n\none\n\ntwo');
});

test.each([
  ['The Life of Ada Marr', 'Ada Marr'],
  ['Ada Marr (1870–1950)', 'Ada Marr'],
  ['Ada Marr: a life', 'Ada Marr'],
  ['Ludwig van Beethoven (composer)', 'Ludwig van Beethoven (composer)'],
  ['Early Life', null],
  ['Chapter 1', null],
])('the heading "%s" gives the title %s', async (heading, title) => {
  expect(await read('a.md', `---\ntitle:\n---\n# ${heading}\n\nText.`)).toMatchObject([{ title }]);
});

test('a table row is one paragraph, and footnotes are dropped', async () => {
  const [{ text }] = await read('a.md', 'Year | Place\n-|-\n1891 | Paris[^1]\n\n[^1]: A Book (London, 1960).');
  expect(text).toBe('Year, Place\n\n1891, Paris');
});

test('a bad line is named, and the lines after it are read', async () => {
  const bad = ['{"text":', '[1]', '{"title":"A"}', '{"text":" "}', '{"text":"a","id":{}}', '{"text":"caf\xe9"}'];
  const items = await read('a.jsonl', Buffer.from([...bad, '{"text":"fine"}'].join('\n'), 'latin1'));
  expect(items.map(({ source, error, text }) => `${path.basename(source)} ${error ?? text}`)).toEqual([
    expect.stringMatching(/^a.jsonl:1 is not valid JSON/),
    'a.jsonl:2 the line must be an object',
    'a.jsonl:3 "text" is missing',
    'a.jsonl:4 "text" is empty',
    'a.jsonl:5 "id" must be a string or a number',
    expect.stringMatching(/^a.jsonl:6 has bytes that are not UTF-8/),
    'a.jsonl:7 fine',
  ]);
});

test.each([
  ['empty.txt', ' \n', /is empty/],
  ['a.pdf', '%PDF', /\.pdf is not a known format/],
  ['long.txt', 'word\n'.repeat(600_000), /longer than 2000000 characters/],
  ['cut.jsonl.gz', gzipSync(LINE).subarray(0, 20), /unexpected end of file/],
  ['a.md', '---\ntitle: [\n---\nText', /front matter is not valid YAML/],
])('%s is refused with its cause', async (name, content, cause) => {
  expect((await read(name, content)).at(-1).error).toMatch(cause);
});

test('a folder is searched in depth for known formats', async () => {
  const folder = folderOf({ 'b/c.MD': 'x', 'a.txt': 'x', 'photo.jpg': 'x', '.hidden/d.txt': 'x' });
  const inputs = await findInputs([folder, path.join(folder, 'absent')]);
  expect(inputs.map(({ file, error }) => error ?? path.relative(folder, file))).toEqual([
    'a.txt',
    'b/c.MD',
    'no such file or folder',
  ]);
});
