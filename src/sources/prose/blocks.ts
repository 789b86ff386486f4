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

/** Joins blocks into a text. A heading that opens it is the title: any for a travelogue, else a top one that names a person. */
export function proseOf(all: Block[], kind: Kind): LinkedText & { title?: string } {
  const isTrip = kind === 'travelogue';
  const blocks = all.filter(
    ({ text, isAlt }, index) => text.trim() && !(isAlt && (!isTrip || all[index + 1]?.text.trim() === text.trim())),
  );
  const paragraphs = blocks.map(({ text, level }) => (level ? heading(text) : text));
  const first = blocks.findIndex(({ isAlt }) => !isAlt);
  const { text = '', level } = blocks[first] ?? {};
  const opening = unlink(text).text.replace(/\s+/g, ' ').trim();
  const title = level && isTrip ? opening : level === 1 ? nameInHeading(opening) : undefined;
  // The rest of the heading may hold the life's dates.
  if (title) paragraphs[first] = title === opening ? '' : text;
  return { title, ...joinParagraphs(paragraphs) };
}
