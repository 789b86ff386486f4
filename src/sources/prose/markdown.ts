import MarkdownIt from 'markdown-it';
import { kindOf } from '../fields';
import type { Kind } from '../../domain/document';
import { proseOf } from './blocks';
import { splitFrontMatter } from './frontMatter';
import { htmlBlocks, parseHtml } from './htmlBlocks';
import type { Content } from './linkedText';

const parser = new MarkdownIt({ html: true });

const FOOTNOTE = /^\[\^[^\]\n]{1,40}\]:.*$|\[\^[^\]\n]{1,40}\]/gm;
/** Liquid's and Hugo's tags. */
const SITE_TAG = /\{%[^{}]*(?:\{\{[^{}]*\}\}[^{}]*)*%\}|\{\{[^{}]*\}\}/g;
const UNREAD_TAGS = /(?:\{%|\{\{[<%])-? *(comment|highlight)\b[^]*?(?:(?:end|\/)\1[^{}]{0,100}\}\}?|$)/g;
const ATTRIBUTES = /\{(?::|[#.][a-z])[^{}\n]*\}/gi;
const IMAGE_LINE = /^ {0,3}(\[?!\[[^\]\n]*\]\([^\n]*\))[ \t]*\r?\n(?=[ \t]*([*_]).*\2[ \t]*\r?$)/gm;

function captionIn(tag: string): string {
  const value = (key: string): string | undefined =>
    new RegExp(`\\b${key} *= *(?:"([^"]*)"|'([^']*)')`).exec(tag)?.slice(1).join('');
  const caption = value('caption') || value('description') || value('title') || value('alt');
  return caption ? `<img alt="${parser.utils.escapeHtml(caption)}">` : '';
}

/** The prose of a Markdown file, with its front matter. */
export function readMarkdown(source: string, kind: Kind): Content {
  const { fields, body } = splitFrontMatter(source);
  const markdown = body
    .replace(UNREAD_TAGS, '')
    .replace(SITE_TAG, (tag) => captionIn(tag).replace(/^.+/s, (image) => `<span>${image}</span>`))
    .replace(FOOTNOTE, '')
    .replace(ATTRIBUTES, '')
    // A line in italics under an image is its caption.
    .replace(IMAGE_LINE, '\n$1\n\n');
  const { title, ...prose } = proseOf(htmlBlocks(parseHtml(parser.render(markdown))), kindOf(fields) ?? kind);
  return { fields: { title, ...fields }, ...prose };
}
