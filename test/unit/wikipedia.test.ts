import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { SeenDocuments } from '../../src/ingest/seenDocuments';
import { titleOfUrl, urlOfTitle } from '../../src/sources/wikipedia/titles';
import { readWikitext } from '../../src/sources/wikitext/readWikitext';
import { jsonLines } from '../support/cli';
import { dumpOf, read } from '../support/sources';

const clean = (wikitext) => readWikitext(wikitext, 'Ada Marr');
const linksOf = ({ text, links }) => links.map(({ start, end, title }) => `${text.slice(start, end)}>${title}`);

test.each([
  ["'''Ada''' ({{IPA|x}}; 1871)<ref name=a>{{cite|b}}</ref> left<ref name=a/>.<!-- [[x -->", 'Ada (1871) left.'],
  ['born {{OldStyleDate|15 March|1871|3 March}}', 'born 15 March 1871'],
  ['({{floruit|520}}) 1901{{spaced ndash}}1905, {{circa|1900}}', '(fl. 520) 1901 – 1905, c. 1900'],
  ['{{death date and age|df=y|14|08|19|-62}}, {{nowrap|1=[[New York]]}}', '19 August AD 14, New York'],
  ['[[File:A.jpg|thumb|Marr in [[Paris]], 1899 [http://a.org b]]]\nShe left.', 'She left.'],
  ['She\nleft.\n== Life ==\n* one\n{|\n| cell\nmore\n|}\nEnd', 'She left.\n\n== Life ==\n\none\n\nEnd'],
  ['A\n==References==\nB\n===Books===\nC\n==Legacy==\nD[[Category:X]][[fr:Y]]', 'A\n\n== Legacy ==\n\nD'],
  ['[http://a.org The Times]&nbsp;&amp; <small>more</small>', 'The Times & more'],
  ['{{Infobox person\n| site = {{URL|example.org}\n| a = b\n}}\nShe left.', 'She left.'],
  ['{{Infobox person|site={{URL|example.org}}}\nShe left.', 'She left.'],
  ['{{Infobox person|site={{URL|example.org} }}She left.', 'She left.'],
  ['{{Infobox person\n| site = {{URL|example.org\n| a = [[b\n}}\nShe left.', 'She left.'],
  ['She left{{fact|date=May. She wrote.}} Then{{cn} more.', 'She left Then more.'],
  ['She left [[Paris|the city] in 1900 }} for [[Rome]].', 'She left the city in 1900 for Rome.'],
  ['She left.<ref>A book\n\nShe wrote.<ref>B</ref>', 'She left.\n\nShe wrote.'],
])('%j is cleaned', (wikitext, text) => {
  expect(clean(wikitext).text).toBe(text);
});

test('a link gives its title as MediaWiki stores it, unless it leads to a section or out of the articles', () => {
  const wikitext =
    "[[tom_Holt#Life|Holt]] [[Tom Holt#Family|Ann]] [[wikt:oil|oil]] [[:fr:Jo|Jo]] [[Perth (city)|]] [[A &amp; B|''AB'']]";
  expect(linksOf(clean(wikitext))).toEqual(['Holt>Tom Holt', 'Perth>Perth (city)', 'AB>A & B']);
});

test('whatever is broken, no markup stays, and each link and infobox span is a stretch of the text', () => {
  const pieces = `{{ }} { } [[ ]] | = '' <ref> </ref> <!-- --> <br> {{nowrap| [[File: Paris , 1900 \x01 \x03 {{Infobox|birth_place=`;
  const unit = fc.constantFrom(...pieces.split(' '), ' ', '\n', '\n\n', '\n==');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), (wikitext) => {
      const { text, links, infobox = [] } = clean(wikitext);
      expect(text).not.toMatch(/[{}|]|\[\[|\]\]|<ref|[^\P{Cc}\n]/u);
      links.forEach(({ start, end }, index) => {
        expect((links[index - 1]?.end ?? 0) <= start && start < end && end <= text.length).toBe(true);
      });
      for (const span of infobox.flatMap(({ line, places }) => [line, ...places]))
        expect(text.slice(span.start, span.end)).toBe(span.text);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a title survives its address', () => {
  const title = fc.stringMatching(/^[A-ZÉ][a-zé?&%+/:'(),]{0,8}( [a-z]{1,3})?$/);
  fc.assert(
    fc.property(title, (name) => titleOfUrl(urlOfTitle(name)) === name),
    { seed: 1 },
  );
});

const WIKITEXT = `{{Infobox person\n| birth_date = {{birth date|1871|5|4}}\n| birth_place = near [[Perth, Scotland]]<br>UK\n| death_place = Rome or Pisa\n}}
'''Zoë Marr''' met [[Tom Holt|Holt]].`;
const URL = 'https://en.wikipedia.org/wiki/Zo%C3%AB_Marr';
const html = (prefix) => `<div class="mw-parser-output"><div class="hatnote">See also</div>
  <table class="infobox"><tr><th>Born</th><td>Zoë Ames<br><span style="display:none">(1871-05-04)</span>4 May 1871<br>near <a href="${prefix}Perth,_Scotland">Perth, Scotland</a>, UK</td></tr></table>
  <p><b>Zoë Marr</b> met <a href="${prefix}Tom_Holt">Holt</a>.<sup class="reference">[1]</sup></p><h2>References</h2><p>A book</p></div>`;
const enterprise = (article_body) =>
  jsonLines([
    {
      name: 'Zoë Marr',
      url: 'https://en.wikipedia.org/wiki/Zoë_Marr',
      version: { identifier: 77 },
      categories: [{ name: 'Category:1871 births' }],
      article_body,
    },
  ]);

test.each([
  ['Zoë_Marr.wiki', WIKITEXT, null],
  ['a.xml', dumpOf([['Zoë Marr', WIKITEXT, 77]]), '77'],
  ['a.xml-p1p9.gz', gzipSync(dumpOf([['Zoë Marr', WIKITEXT, 77]])), '77'],
  ['dump', `<?xml version="1.0"?>\n${dumpOf([['Zoë Marr', WIKITEXT, 77]])}`, '77'],
  ['a.ndjson', enterprise({ wikitext: WIKITEXT }), '77'],
  ['html.ndjson', enterprise({ html: html('./') }), '77'],
  ['a.html', `<link rel="canonical" href="${URL}"><script>{"wgRevisionId":77}</script>${html('/wiki/')}`, '77'],
])('%s gives the same page', async (name, content, revision) => {
  expect(await read(name, content)).toMatchObject([
    {
      id: URL,
      url: URL,
      revision,
      title: 'Zoë Marr',
      wikipediaTitle: 'Zoë Marr',
      text: 'Zoë Marr met Holt.\n\nZoë Marr (infobox). Born: 4 May 1871; Perth, Scotland, UK',
      links: [{ start: 13, end: 17, title: 'Tom Holt' }],
      infobox: [
        {
          activity: 'birth',
          places: [{ text: 'Perth', link: 'Perth, Scotland' }, { text: 'Scotland' }, { text: 'UK' }],
        },
      ],
    },
  ]);
});

test('a wikitext file that is not named after its page is not taken for one', async () => {
  const [document] = await read('page1.wiki', WIKITEXT);
  expect([document.id, document.title, document.url]).toEqual(['Zoë Marr', 'Zoë Marr', undefined]);
});

test('a dump keeps biographies and redirects, but no redirect to a part of a page', async () => {
  const dump = dumpOf([
    ['Ada Marr', 'A painter. [[Category:1871 births]]'],
    ['Leeds', 'A city.'],
    ['Talk:Ada Marr', 'Talk. [[Category:1871 births]]', 1, 1],
    ['A. Marr', '#redirect [[ada_Marr]]'],
    ['John Marr', '#REDIRECT [[Ada Marr#Family]]'],
    ['Jane Marr', '#REDIRECT [[Ada Marr]] {{R from relative}}'],
  ]);
  const items = await read('a.xml', dump);
  expect(items.map(({ title, skipped }) => title ?? skipped)).toEqual(['Ada Marr', true, true, true, true, true]);
  expect(items.flatMap(({ redirects = [] }) => redirects)).toEqual([{ from: 'A. Marr', to: 'Ada Marr' }]);
  expect((await read('a.xml', dump, { allPages: true })).flatMap(({ title }) => title ?? [])).toEqual([
    'Ada Marr',
    'Leeds',
  ]);
});

test('the titles of a Wikipedia in another language are not taken for English ones', async () => {
  const dump = dumpOf([
    ['Ada', 'In [[Wien]].'],
    ['A', '#REDIRECT [[Ada]]'],
  ]).replace('//en.', '//de.');
  const [page, redirect] = await read('a.xml', dump, { allPages: true });
  expect([page.id, page.wikipediaTitle, page.links, redirect.redirects]).toEqual([
    'https://de.wikipedia.org/wiki/Ada',
    undefined,
    [],
    [],
  ]);
});

// Five joined streams: the head, three of ten pages each, and the end.
const MULTISTREAM = readFileSync('test/fixtures/multistream.xml.bz2');
const streamAt = (number) => [...MULTISTREAM.toString('latin1').matchAll(/BZh91AY/g)][number].index;
const PAGES = dumpOf(['A', 'B'].map((title) => [title, 'Text. [[Category:Living people]]']));

test('a multistream dump is read to its end', async () => {
  const items = await read('a.xml.bz2', MULTISTREAM);
  expect([items.length, items.at(-1).text]).toEqual([30, 'Person 30 was born in Łódź.']);
});

test.each([
  ['cut.xml', PAGES.slice(0, -40), 1, /is cut off after page 1, "A"/],
  ['bad.xml', PAGES.replace('<title>B', '<title><B'), 1, /is corrupt after page 1, "A" \(line 3: /],
  ['cut.xml.gz', gzipSync(PAGES).subarray(0, -4), 2, /is cut off after page 2, "B"/],
  ['cut.xml.bz2', MULTISTREAM.subarray(0, streamAt(3) + 50), 20, /is cut off after page 20, "Person 20"/],
  ['between.xml.bz2', MULTISTREAM.subarray(0, streamAt(2)), 10, /is cut off after page 10/],
  [
    'bad.xml.bz2',
    Buffer.from(MULTISTREAM).fill(7, streamAt(2) + 60, streamAt(2) + 70),
    10,
    /corrupt after page 10.*bzip2/,
  ],
  ['map.xml', '<urlset></urlset>', 0, /is not a MediaWiki dump/],
])('%s gives its whole pages, then says how far it got', async (name, content, count, error) => {
  const items = await read(name, content);
  expect([items.length - 1, items.at(-1).error]).toEqual([count, expect.stringMatching(error)]);
});

test('the documents of a run are remembered as their table grows', () => {
  const seen = new SeenDocuments();
  const documents = Array.from({ length: 3000 }, (_, n) => ({
    id: `d${n}`,
    source: `f${n >> 10}:${n + 1}`,
    revision: `${n}`,
  }));
  for (const document of documents) seen.add(document, 'abcdef12');
  expect(documents.map((document) => seen.earlier(document, 'abcdef12'))).toEqual(
    documents.map(({ source, revision }) => ({ isSame: true, source, revision: Number(revision) })),
  );
  expect([seen.has('d3000'), seen.earlier(documents[0], '00000000').isSame]).toEqual([false, false]);
});

test.each([
  [
    'Ada Marr',
    ['A. Marr', 'Ada Jane Ames', 'Marr, Ada', 'Ada Marr (painter)'],
    ['John Marr', 'Mrs Marr', 'Ada Marr Jr.'],
  ],
  ['Ada Marr Jr.', ['Ada J. Marr, Jr.'], ['Ada Marr', 'Ada Marr Sr.']],
])("Enterprise's redirects to %s are kept only if they are her names", async (name, own, others) => {
  const article = {
    name,
    categories: [{ name: 'Category:1871 births' }],
    redirects: [...others, ...own].map((title) => ({ name: title })),
    article_body: { wikitext: 'Ada Jane Marr (née Ames; 1871–1950) was a painter, and the wife of John Marr.' },
  };
  const [{ redirects }] = await read('a.ndjson', jsonLines([article]));
  expect(redirects).toEqual(own.map((from) => ({ from, to: name })));
});
