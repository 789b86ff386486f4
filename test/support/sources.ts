import path from 'node:path';
import { findInputs } from '../../src/sources/findInputs';
import { readDocuments } from '../../src/sources/readDocuments';
import { folderOf } from './cli';

export function fileOf(name, content) {
  return path.join(folderOf({ [name]: content }), name);
}

/** What the readers make of one file. */
export async function read(name, content, options?) {
  const items = [];
  for await (const item of readDocuments(await findInputs([fileOf(name, content)]), options)) items.push(item);
  return items;
}

/** A MediaWiki dump of pages given as [title, wikitext, revision, namespace]. */
export function dumpOf(pages) {
  const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const page = ([title, text, revision = 1, namespace = 0]) =>
    `<page><title>${escaped(title)}</title><ns>${namespace}</ns><id>5</id><revision><id>${revision}</id>` +
    `<contributor><id>9</id></contributor><text>${escaped(text)}</text></revision></page>\n`;
  return `<mediawiki><siteinfo><base>http://en.wikipedia.org/wiki/Main_Page</base></siteinfo>\n${pages.map(page).join('')}</mediawiki>\n`;
}
