import type { Kind } from '../../domain/document';
import { singleSpaced } from '../../domain/text';
import { splitParagraphs } from '../../extraction/paragraphs';
import { joinParagraphs, withoutControls, type Content } from './linkedText';
import { nameInHeading } from './nameInHeading';

const START = /^\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,500}\*{3}|^\*END\*? ?THE SMALL PRINT.*/im;
const END = /^(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG/im;
const CREDITS = /^\s*(?:Produced by|E-?text prepared by|This e-?(?:text|book) was (?:produced|prepared))[^]*?\n\s*\n/i;
const INSERT = /\[(?:Illustration|Sidenote|Footnote ?\w{0,4})[:.]?((?:[^[\]]|\[[^[\]]*\]){0,5000})\]/g;

/** The text of a book without Project Gutenberg's header, licence and notation. Undefined for a text that has none. */
export function readBook(source: string, kind: Kind): Content | undefined {
  const start = START.exec(source);
  if (!start && !END.test(source) && !source.includes('[Illustration')) return undefined;
  const header = source.slice(0, start?.index ?? 0);
  const field = (key: string): string | undefined =>
    new RegExp(`^${key}: *(.+(?:\\r?\\n +\\S.*)*)`, 'm').exec(header)?.[1];
  const body = withoutControls(source.slice(start ? start.index + start[0].length : 0))
    .split(END)[0]!
    .replace(CREDITS, '')
    .replace(INSERT, (_, words: string) => `\n\n${singleSpaced(words)}\n\n`)
    .replace(/\[(?:\d{1,3}|[A-Z]|Pg \w{1,6})\]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, '');
  const title = field('Title');
  return {
    fields: { title: kind === 'travelogue' ? title : title && nameInHeading(title), author: field('Author') },
    ...joinParagraphs(splitParagraphs(body)),
  };
}
