import { DomHandler, DomUtils, ElementType, Parser } from 'htmlparser2';
import { LifepathsError } from '../../domain/errors';
import { titleOfUrl } from '../wikipedia/titles';
import { altBlock, type Block } from './blocks';
import { linked, withoutControls } from './linkedText';

export type HtmlNode = DomHandler['dom'][number];
export type HtmlElement = NonNullable<ReturnType<typeof DomUtils.findOne>>;

export interface HtmlRules {
  skips(element: HtmlElement): boolean;
  /** The Wikipedia title that an `a` element leads to. */
  target(element: HtmlElement): string | undefined;
  /** Whether a line break ends a block. */
  breaksLines?: boolean;
}

const UNREAD = new Set(
  'head title script style noscript template svg math iframe nav aside footer button select textarea pre rt'.split(' '),
);
const BLOCK =
  /^(?:p|div|h[1-6]|li|[uod]l|d[td]|tr|table|caption|blockquote|section|article|main|header|figure|figcaption|address|details|summary|center|hr)$/;

const PLAIN_PAGE: HtmlRules = { skips: () => false, target: ({ attribs }) => titleOfUrl(attribs.href ?? '') };

const MAX_DEPTH = 1000;
const MAX_ELEMENTS = 500_000;

/** The parser is quadratic in the depth, and an element takes a hundred times the memory of its tag. */
class BoundedHandler extends DomHandler {
  private elements = 0;

  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH)
      throw new LifepathsError('BAD_INPUT', `its HTML is nested more than ${MAX_DEPTH} deep`);
    if (++this.elements > MAX_ELEMENTS)
      throw new LifepathsError('TOO_LARGE', `its HTML has more than ${MAX_ELEMENTS} elements`);
    super.onopentag(name, attribs);
  }
}

export function parseHtml(html: string): HtmlNode[] {
  const handler = new BoundedHandler();
  new Parser(handler).end(withoutControls(html));
  return handler.root.children;
}

export function findElement(nodes: HtmlNode[], test: (element: HtmlElement) => boolean): HtmlElement | undefined {
  return DomUtils.find((node) => node.type === ElementType.Tag && test(node), nodes, true, 1)[0] as
    HtmlElement | undefined;
}

/** The paragraphs that a reader sees. A table row is one, and a caption stands after the paragraph that holds its image. */
export function htmlBlocks(nodes: HtmlNode[], rules = PLAIN_PAGE): Block[] {
  const blocks: Block[] = [];
  let [parts, captions]: [string[], Block[]] = [[], []];
  const close = (level?: number): void => {
    for (const block of [{ text: parts.join(''), level }, ...captions]) if (block.text.trim()) blocks.push(block);
    [parts, captions] = [[], []];
  };
  const visit = (node: HtmlNode): void => {
    if (node.type === ElementType.Text) parts.push(node.data);
    if (node.type !== ElementType.Tag || UNREAD.has(node.name) || 'hidden' in node.attribs || rules.skips(node)) return;
    const { name, attribs, children } = node;
    const isBlock = BLOCK.test(name) || (name === 'br' && rules.breaksLines);
    if (isBlock) close();
    if (name === 'br') parts.push(' ');
    if (name === 'img') captions.push(...altBlock(attribs.title || attribs.alt));
    const [opened, start] = [parts, parts.length];
    for (const child of children) visit(child);
    if (isBlock) close(Number(/^h(\d)/.exec(name)?.[1]) || undefined);
    if (parts !== opened) return;
    if (name === 'a') parts.push(linked(rules.target(node), parts.splice(start).join('')));
    if (name === 'td' || name === 'th') {
      const cell = parts.splice(start).join('').trim();
      while (parts.length && !parts.at(-1)!.trim()) parts.pop();
      if (cell) parts.push(parts.length ? `, ${cell}` : cell);
    }
  };
  for (const node of nodes) visit(node);
  close();
  return blocks;
}
