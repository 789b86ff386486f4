import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { findInputs } from '../../src/sources/findInputs';
import { linesOf } from '../../src/sources/lines';
import { folderOf, jsonLines } from '../support/cli';
import { read } from '../support/sources';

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
  ['a.csv', 'person,place', /a table.*lifepaths import/],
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

test('a line may say whom it is about, and its address identifies it', async () => {
  const lines = [
    { wikipedia: 'ada_Marr#Life', wikidata: 'q42' },
    { title: 'Ada', url: 'http://en.m.wikipedia.org/wiki/Ada%20Marr', revision: 7 },
    { id: 'a', url: 'https://example.org/ada', wikidata: 'http://www.wikidata.org/entity/Q42' },
    { title: 'Ada', url: '/ada/' },
    { wikidata: '42' },
  ];
  expect(await read('a.jsonl', jsonLines(lines.map((line) => ({ ...line, text: 'Text.' }))))).toMatchObject([
    { title: 'Ada Marr', wikipediaTitle: 'Ada Marr', wikidataId: 'Q42' },
    { id: 'https://en.wikipedia.org/wiki/Ada_Marr', title: 'Ada', wikipediaTitle: 'Ada Marr', revision: '7' },
    { id: 'a', url: 'https://example.org/ada', wikidataId: 'Q42' },
    { id: 'Ada' },
    { error: '"wikidata" must be an id such as Q7186' },
  ]);
});

test('lines are the same however the text is cut into chunks', async () => {
  const piece = fc.string({ unit: fc.constantFrom('a', '\r', '\n'), maxLength: 4 });
  const lines = async (pieces) => {
    const found = [];
    for await (const { text } of linesOf(pieces.map((text) => ({ text, bytesRead: 0 })))) found.push(text);
    return found;
  };
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) =>
      expect(await lines(pieces)).toEqual(await lines([pieces.join('')])),
    ),
    { seed: 1 },
  );
});

describe('travelogues', () => {
  const trip = { kind: 'travelogue', author: 'Tom Holt' };

  test.each([
    ['YAML', '---\ntitle: Day 1\nauthor: [Ada Marr]\ndate: 2019-05-01\n---\n'],
    ['TOML', '+++\ntitle = "Day 1"\ndate = 2019-05-01\n[author]\nname = "Ada Marr"\n+++\n'],
  ])('%s front matter gives the title, the traveller and the date', async (_, opening) => {
    const [post] = await read('a.md', `${opening}We left.`, trip);
    expect(post).toMatchObject({
      id: post.source,
      title: 'Day 1',
      author: 'Ada Marr',
      date: '2019-05-01',
      text: 'We left.',
    });
  });

  test('an opening top heading is the title, site tags go, and captions stand alone', async () => {
    const post = [
      '# Off we go {#start}',
      'We left {% include ad.html %}[Kyoto]({{ site.url }}/kyoto){:target="_blank"} at dawn.\n![IMG_01.jpg](a.jpg)\n*Deer in Nara*',
      '{{< figure src="b.jpg" caption="Osaka at night" >}}',
      '{% highlight js %}\ncode\n{% endhighlight %}',
      '<figure><img src="c.jpg"><figcaption>Kobe</figcaption></figure><p>Home &amp; dry</p>',
    ];
    expect(await read('a.md', post.join('\n\n'), trip)).toMatchObject([
      {
        title: 'Off we go',
        author: 'Tom Holt',
        text: 'We left Kyoto at dawn.\n\nDeer in Nara\n\nOsaka at night\n\nKobe\n\nHome & dry',
      },
    ]);
  });

  test("a book loses Project Gutenberg's header, licence and line ends", async () => {
    const book = `Title: A Tour\nAuthor: Ada Marr\n\n*** START OF THE PROJECT GUTENBERG EBOOK A TOUR ***\n\nProduced by volunteers\n
We left _Leeds_ early in the morning and came before dark to New\nMalton.[1]\n\n[Illustration: York\nMinster]\n\n[Illustration]\n
*** END OF THE PROJECT GUTENBERG EBOOK A TOUR ***\nThe licence, Salt Lake City.`;
    expect(await read('a.txt', book.replaceAll('\n', '\r\n'), trip)).toMatchObject([
      {
        title: 'A Tour',
        author: 'Ada Marr',
        cleaned: true,
        text: 'We left Leeds early in the morning and came before dark to New Malton.\n\nYork Minster',
      },
    ]);
  });

  test("a line's kind overrides the option, and two posts may share a title", async () => {
    const post = { title: 'Day 1', text: 'We left.', author: 'Ada Marr' };
    const [one, two, life] = await read('a.jsonl', jsonLines([post, post, { ...post, kind: 'Biography' }]), trip);
    expect([one.kind, one.id === two.id, life.kind, life.author, life.id]).toEqual([
      'travelogue',
      false,
      undefined,
      undefined,
      'Day 1',
    ]);
  });
});

test('a web page gives its article, in the encoding that it declares', async () => {
  const html = `<!DOCTYPE html><meta charset="windows-1252"><title>Lives</title><nav>Home</nav>
    <article><h1>Zo\xeb Marr</h1><p>She left<br>for <a href="https://en.wikipedia.org/wiki/Perth,_Scotland">Perth</a>.<script>x</script></article><div>Adverts</div>`;
  expect(await read('a.html', Buffer.from(html, 'latin1'))).toMatchObject([
    { title: 'Zoë Marr', text: 'She left for Perth.', links: [{ start: 13, end: 18, title: 'Perth, Scotland' }] },
  ]);
});
