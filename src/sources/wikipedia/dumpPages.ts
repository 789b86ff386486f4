import { SaxesParser } from 'saxes';
import { LifepathsError } from '../../domain/errors';
import { MAX_MARKUP_LENGTH, type Chunk } from '../lines';
import type { Page } from './page';
import { siteOf } from './titles';

export interface DumpPage extends Page {
  isArticle: boolean;
  line: number;
  bytesRead: number;
}

export class NotADump extends LifepathsError {}

const DEEPEST = 20;

/** Streams the pages of a MediaWiki XML export, each in its last revision. Throws after the last whole page of a bad one. */
export async function* dumpPages(chunks: AsyncIterable<Chunk>): AsyncGenerator<DumpPage> {
  const parser = new SaxesParser();
  const path: string[] = [];
  const namespaces = new Set<string>();
  const ready: DumpPage[] = [];
  let [site, text, bytesRead, lastTag] = [siteOf(undefined), '', 0, 0];
  let page: Partial<DumpPage> = {};

  const closers = new Map<string, () => unknown>(
    Object.entries({
      'siteinfo/base': () => (site = siteOf(text)),
      'namespaces/namespace': () => namespaces.add(text),
      'page/title': () => (page.title = text.trim()),
      'page/ns': () => (page.isArticle = text.trim() === '0'),
      'revision/id': () => (page.revision = text.trim()),
      'revision/text': () => (page.wikitext = text),
      'mediawiki/page': () => {
        const { title = '', wikitext = '', line = 0 } = page;
        // Old dumps give the namespace only in the title.
        const isArticle = page.isArticle ?? !(title.includes(':') && namespaces.has(title.split(':')[0]!));
        ready.push({ title, wikitext, revision: page.revision, line, isArticle, site, bytesRead });
      },
    }),
  );
  parser.on('opentag', ({ name }) => {
    if (!path.length && name !== 'mediawiki')
      throw new NotADump('BAD_INPUT', `is not a MediaWiki dump: it opens with <${name}>, not <mediawiki>`);
    if (path.push(name) > DEEPEST) parser.fail('elements are nested too deep');
    if (name === 'page') page = { line: parser.line };
    [text, lastTag] = ['', parser.position];
  });
  parser.on('text', (part) => (text += part));
  parser.on('cdata', (part) => (text += part));
  parser.on('closetag', () => {
    const name = path.pop()!;
    closers.get(`${path.at(-1)}/${name}`)?.();
  });

  let length = 0;
  for await (const chunk of chunks) {
    ({ bytesRead } = chunk);
    try {
      parser.write(chunk.text);
      if ((length += chunk.text.length) - lastTag > MAX_MARKUP_LENGTH)
        parser.fail(`an element is longer than ${MAX_MARKUP_LENGTH} characters`);
    } finally {
      yield* ready.splice(0);
    }
  }
  if (!length) throw new NotADump('BAD_INPUT', 'is empty');
  if (path.length) throw new LifepathsError('BAD_INPUT', 'unexpected end of file');
  parser.close();
}
