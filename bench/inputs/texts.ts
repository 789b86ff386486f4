import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { unique } from '../../src/domain/collections';
import { packagePath } from '../../src/packagePath';
import { nameOf } from '../graph/population';
import { pick, range, seeded } from './random';
import { towns } from './towns';

const STEPS = [
  'The next morning we took the train to #, and walked about the old town until dusk.',
  'We arrived in # late, and found a room near the station.',
  'After lunch we drove on to #, where we spent two nights.',
  'Our next stop was #. The market was crowded, and the food was very good.',
];
const FILLER =
  'The [[river]] runs past the {{convert|3|km}} of [[Old town|old town]].&lt;ref&gt;A book&lt;/ref&gt; '.repeat(20);

/** The example biographies, over and over, as JSON Lines. */
export function examplePages(count: number): string[] {
  const examples = globSync('*.md', { cwd: packagePath('examples'), absolute: true })
    .sort()
    .map((file) => /^# (.+)\n+([^]*)/m.exec(readFileSync(file, 'utf8'))!);
  return range(count).map((index) => {
    const [, title, text] = examples[index % examples.length]!;
    return JSON.stringify({ id: `page ${index}`, title, text });
  });
}

export function candidates(count: number): string[] {
  return range(count).map((index) => {
    const [person, time, place] = [nameOf(index), String(1800 + (index % 200)), towns()[index]!.place.name];
    const text = `In ${time} ${person} moved to ${place}, and taught at a school there.`;
    return JSON.stringify({ id: String(index), text, people: [person], time, place });
  });
}

/** A journey through this many different towns, four to a paragraph. */
export function travelogue(places: number): string {
  const random = seeded('travelogue');
  return unique(towns().map(({ place }) => place.name))
    .slice(0, places)
    .map((name, index) => pick(random, STEPS).replace('#', name) + (index % 4 === 3 ? '\n\n' : ' '))
    .join('');
}

/** A biography with an infobox, links, templates and references. */
export function article(person: number, paragraphs: number): string {
  const [name, year] = [nameOf(person), 1700 + (person % 250)];
  const town = (index: number): string => `[[${towns()[(person + index) % 2000]!.place.name}]]`;
  const body = range(paragraphs).map(
    (index) =>
      `In ${year + 20 + (index % 40)} she moved to ${town(index + 1)}, {{convert|30|km}} from the coast, where she ` +
      `worked with [[${nameOf(person + index + 1)}]].<ref>{{cite book |title=A Life |page=${index}}}</ref>`,
  );
  return [
    `{{Infobox person\n| name = ${name}\n| birth_date = {{birth date|${year}|3|14}}\n| birth_place = ${town(0)}\n}}`,
    `'''${name}''' (14 March ${year} – 2 May ${year + 70}) was a [[painter]].`,
    ...body,
    `[[Category:${year} births]]`,
  ].join('\n\n');
}

/** One page in a hundred is a biography, one in ten a redirect, and the rest are other articles. */
export function* dump(from: number, count: number): Generator<string> {
  yield '<mediawiki>';
  for (let page = from; page < from + count; page++) {
    const other = page % 10 === 1 ? `#REDIRECT [[${nameOf(page + 1)}]]` : FILLER;
    const text = page % 100 ? other : article(page, 3).replaceAll('<', '&lt;');
    yield `<page><title>${nameOf(page)}</title><ns>0</ns><revision><id>1</id><text>${text}</text></revision></page>`;
  }
  yield '</mediawiki>';
}
