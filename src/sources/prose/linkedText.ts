import type { Infobox, Link } from '../../domain/document';

// While markup is cleaned, a link travels in the text between these control characters, so that no offset needs mending.
const [OPEN, LABEL, CLOSE] = ['\x01', '\x02', '\x03'];
/* eslint-disable no-control-regex */
const LINK = /\x01([^\x01-\x03]*)\x02([^\x01-\x03]*)\x03|\x01[^\x01-\x03]*\x02|[\x01-\x03]/g;
const CONTROLS = /[\x00-\x08\u00ad\u200b\u200e\u200f\u2060]/g;
/* eslint-enable no-control-regex */

export interface LinkedText {
  text: string;
  links: Link[];
}

/** A text without its markup, and the keys that a JSON line would give beside it. */
export interface Content extends LinkedText {
  fields: Record<string, unknown>;
  infobox?: Infobox;
}

/** Source text may not pass for a link. Invisible characters would split its words. */
export function withoutControls(source: string): string {
  return source.replace(CONTROLS, '');
}

export function linked(title: string | undefined, label: string): string {
  const words = label.trim();
  if (!title || !words) return label;
  const start = label.indexOf(words);
  return label.slice(0, start) + OPEN + title + LABEL + unlink(words).text + CLOSE + label.slice(start + words.length);
}

/** Takes the links out of a text. */
export function unlink(marked: string): LinkedText {
  const links: Link[] = [];
  let removed = 0;
  const text = marked.replace(LINK, (whole, title: string | undefined, label: string = '', at: number) => {
    if (title && label) links.push({ start: at - removed, end: at - removed + label.length, title });
    removed += whole.length - label.length;
    return label;
  });
  return { text, links };
}

/** The model learnt headings in this form. */
export function heading(text: string): string {
  return `== ${text} ==`;
}

export function joinParagraphs(paragraphs: string[]): LinkedText {
  const tidy = paragraphs.map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
  return unlink(tidy.filter(Boolean).join('\n\n'));
}
