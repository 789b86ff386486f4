import path from 'node:path';
import { COMPRESSED } from './bytes';

export const FORMATS = ['text', 'markdown', 'jsonl', 'wikitext', 'html', 'dump'] as const;
export type Format = (typeof FORMATS)[number];

export const EXTENSIONS: Record<string, Format> = {
  txt: 'text',
  text: 'text',
  md: 'markdown',
  markdown: 'markdown',
  jsonl: 'jsonl',
  ndjson: 'jsonl',
  wiki: 'wikitext',
  wikitext: 'wikitext',
  mediawiki: 'wikitext',
  html: 'html',
  htm: 'html',
  xml: 'dump',
};

/** Without that of compression. The parts of a dump are named as in "pages-articles1.xml-p1p41242.bz2". */
export function extensionOf(file: string): string {
  return path
    .extname(file.replace(COMPRESSED, ''))
    .slice(1)
    .toLowerCase()
    .replace(/^xml-.*/, 'xml');
}

const OPENINGS: [RegExp, Format][] = [
  [/^\s*(?:\{\{|'''|\[\[|#REDIRECT)/i, 'wikitext'],
  [/^\s*\{/, 'jsonl'],
  [/^\s*(?:<[?!][^<]*)*<mediawiki\b/, 'dump'],
  [/^\s*(?:<[?!][^<]*)*<(?:!doctype html|html)\b/i, 'html'],
  [/^(?:\s*\n)?(?:# |---|\+\+\+)/, 'markdown'],
];

/** For input whose name does not tell. */
export function guessFormat(opening: string): Format {
  return OPENINGS.find(([pattern]) => pattern.test(opening))?.[1] ?? 'text';
}
