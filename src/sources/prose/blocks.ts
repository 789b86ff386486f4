import type { Kind } from '../../domain/document';
import { heading, joinParagraphs, unlink, type LinkedText } from './linkedText';
import { nameInHeading } from './nameInHeading';

/** A paragraph of a marked-up text, with its links still in it. */
export interface Block {
  text: string;
  /** 1 to 6 for a heading. */
  level?: number;
  /** It only describes an image, and a reader does not see it. */
  isAlt?: boolean;
}

const FILE_NAME = /\.(?:jpe?g|png|gif|webp|svg)\s*$|^\s*(?:(?:img|dsc|image|photo|alt text)[\W\d_]*|(?=\S*[\d_])\S*)$/i;

export function altBlock(text = ''): Block[] {
  return FILE_NAME.test(text) ? [] : [{ text, isAlt: true }];
}

/** Joins blocks into a text. A top heading that opens it is the title, which for a biography must name a person. */
export function proseOf(all: Block[], kind: Kind): LinkedText & { title?: string } {
  const isTrip = kind === 'travelogue';
  const blocks = all.filter(
    ({ text, isAlt }, index) => text.trim() && !(isAlt && (!isTrip || all[index + 1]?.text.trim() === text.trim())),
  );
  const paragraphs = blocks.map(({ text, level }) => (level ? heading(text) : text));
  const first = blocks.findIndex(({ isAlt }) => !isAlt);
  const { text = '', level } = blocks[first] ?? {};
  const opening = unlink(text).text.replace(/\s+/g, ' ').trim();
  const title = level !== 1 ? undefined : isTrip ? opening : nameInHeading(opening);
  // The heading may hold a life's dates or a trip's.
  if (title) paragraphs[first] = title === opening && !(isTrip && /\d/.test(title)) ? '' : text;
  return { title, ...joinParagraphs(paragraphs) };
}
