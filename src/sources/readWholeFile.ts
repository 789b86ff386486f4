import path from 'node:path';
import { MAX_TEXT_LENGTH, type Kind } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { documentOfContent, documentOfRecord, type Origin } from './documentOfRecord';
import type { InputFile } from './findInputs';
import type { Format } from './formats';
import { checkDecoded, linesOf, MAX_MARKUP_LENGTH, MAX_WIKITEXT_LENGTH, sourceName, type Chunk } from './lines';
import type { Content } from './prose/linkedText';
import type { Read } from './sourceItem';

type WholeFormat = Exclude<Format, 'jsonl' | 'dump'>;

const LIMITS: Record<WholeFormat, number> = {
  text: MAX_TEXT_LENGTH,
  markdown: MAX_TEXT_LENGTH,
  wikitext: MAX_WIKITEXT_LENGTH,
  html: MAX_MARKUP_LENGTH,
};

// Each reader is loaded only when needed, for a quicker start.
async function contentOf(text: string, format: WholeFormat, kind: Kind): Promise<Content | undefined> {
  if (format === 'markdown') return (await import('./prose/markdown.js')).readMarkdown(text, kind);
  if (format === 'html') return (await import('./prose/htmlPage.js')).readHtml(text, kind);
  return (await import('./prose/book.js')).readBook(text, kind);
}

/** Reads a file that holds one document. */
export async function readWholeFile(
  { file, isPipe }: InputFile,
  chunks: AsyncIterable<Chunk>,
  format: WholeFormat,
  origin: Origin,
): Promise<Read> {
  const limit = LIMITS[format];
  const lines: string[] = [];
  let length = 0;
  for await (const { text, number } of linesOf(chunks)) {
    try {
      checkDecoded(text);
      if ((length += text.length + 1) > limit + 1)
        throw new LifepathsError('TOO_LARGE', `the text is longer than ${limit} characters`);
    } catch (error) {
      return { source: sourceName(file, number), error: messageOf(error) };
    }
    lines.push(text);
  }
  const [text, source] = [lines.join('\n'), sourceName(file)];
  if (!text.trim()) throw new LifepathsError('BAD_INPUT', 'is empty');
  if (format === 'wikitext') {
    const { readWikitextFile } = await import('./wikitext/wikitextFile.js');
    return readWikitextFile(text, isPipe ? '' : path.basename(file), source, origin);
  }
  const content = await contentOf(text, format, origin.kind ?? 'biography');
  return content ? documentOfContent(content, source, origin) : documentOfRecord({ text }, source, origin);
}
