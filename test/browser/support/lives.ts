import path from 'node:path';
import { openGraph } from '../../../src/graph/openGraph';
import { storeDocuments } from '../../../src/graph/storeDocuments';
import { folderOf, lifepaths } from '../../support/cli';
import { documentOf } from '../../support/graph';
import { expect } from './explorer';
import { springInKansai } from './trip';

export const MARKUP = '<img src=x onerror=alert(1)>';

const life = (name, facts, subject = {}) =>
  documentOf(
    name,
    facts.map((fact) => (fact.startsWith('+') ? name + fact : `${name}|${fact}`)),
    { wikipediaTitle: name, ...subject },
  );

const DOCUMENTS = [
  {
    ...life(
      'Ada Marr',
      [
        '1871-03-15|Edinburgh|birth',
        '1890/1894|Glasgow|education',
        '1895|Vienna|career|0.83',
        '1905~|Paris|exhibition',
        '192X|Norway|movement',
        '1931|Quexmoor Hall|assembly',
        '|Lisbon|marriage',
        '1950|Porto|death',
        '+Karl Weiss|1897|Vienna|cooperative',
        '+Lena Roth|1912|Berlin|adversarial',
      ],
      { born: '1871-03-15', died: '1950' },
    ),
    url: 'https://example.org/ada',
  },
  life(
    'Karl Weiss',
    [
      '1865|Graz|birth',
      '1884|Prague|education',
      '1905|Paris|career',
      '1914|Kraków|military',
      '+Otto Lind|1899|Prague|neutral',
      '+Lena Roth|1898|Prague|cooperative',
    ],
    { born: '1865' },
  ),
  life(
    'Lena Roth',
    ['1875|Hamburg|birth', '1896|Vienna|education', '1913|Vienna|performance', '+Otto Lind|1894|Hamburg|cooperative'],
    { born: '1875' },
  ),
  life('Otto Lind', ['1860|Bremen|birth', '1901|Hamburg|career'], { born: '1860' }),
  life('Gaius Varro', ['-0099|Rome|birth', '-0043-03-15|Athens|death'], { born: '-0099', died: '-0043-03-15' }),
  life('Mara Quist', ['1901|Oslo|birth', '1920|Bergen|career', '1925|Bergen|marriage']),
  life('Mara Holm', ['1930|Stockholm|career']),
  {
    ...life(MARKUP, ['1800|Madrid|birth', '+=Evil Formula|1820|Madrid|neutral'], { wikipediaTitle: undefined }),
    url: 'javascript:alert(1)',
  },
];

const item = (id, name, occupation?) => ({
  id,
  labels: { en: { value: name } },
  sitelinks: { enwiki: { title: name } },
  claims: occupation ? { P106: [{ mainsnak: { datavalue: { value: { id: occupation } } } }] } : {},
});

const ITEMS = [
  item('Q901', 'painter'),
  item('Q902', 'politician'),
  item('Q911', 'Ada Marr', 'Q901'),
  item('Q912', 'Karl Weiss', 'Q901'),
  item('Q913', 'Lena Roth', 'Q902'),
  item('Q914', 'Otto Lind', 'Q902'),
];

/** Stores the invented lives and the trip that the tests of the views look at. */
export async function storeLives() {
  const graph = await openGraph(() => undefined);
  await storeDocuments(graph, [...DOCUMENTS, springInKansai()]).finally(() => graph.close());
  const folder = folderOf({ 'items.json': `[\n${ITEMS.map((one) => JSON.stringify(one)).join(',\n')}\n]\n` });
  expect(await lifepaths(['wikidata', 'link', path.join(folder, 'items.json')])).toMatchObject({ status: 0 });
}
