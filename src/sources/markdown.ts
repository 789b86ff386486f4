import MarkdownIt from 'markdown-it';
import { parse as parseYaml } from 'yaml';
import { LifepathsError, messageOf } from '../domain/errors';

const parser = new MarkdownIt({ html: true });
type Token = ReturnType<typeof parser.parse>[number];

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(\w[\w -]*:[^]*?)\r?\n---[ \t]*(?:\r?\n|$)/;

function plainText({ type, content, children }: Token): string {
  if (type === 'inline') return children!.map(plainText).join('').trim();
  if (type === 'html_block')
    return parser.utils.unescapeAll(content.replace(/<!--[^]*?(?:-->|$)|<[^<>]*>/g, '')).trim();
  if (type === 'text' || type === 'code_inline') return content;
  return type.endsWith('break') || (type === 'html_inline' && content.startsWith('<br')) ? ' ' : '';
}

function readFrontMatter(yaml: string): object {
  try {
    // The failsafe schema keeps every value as it was typed: "id: 007" is no number.
    return parseYaml(`\n${yaml}`, { schema: 'failsafe' }) as object;
  } catch (error) {
    throw new LifepathsError('BAD_INPUT', `its front matter is not valid YAML: ${messageOf(error).split(':\n')[0]}`);
  }
}

/** The prose of a Markdown file, with its front matter. A top heading that opens the file is the title. */
export function readMarkdown(source: string): Record<string, unknown> {
  const [frontMatter = '', yaml] = FRONT_MATTER.exec(source) ?? [];
  const fields = Object.entries(yaml ? readFrontMatter(yaml) : {}).map(
    ([key, value]) => [key.toLowerCase(), value] as [string, unknown],
  );
  const tokens = parser.parse(source.slice(frontMatter.length), {});
  const paragraphs: string[] = [];
  let title: string | undefined;
  tokens.forEach((token, index) => {
    const text = plainText(token);
    const opening = tokens[index - 1];
    if (!text) return;
    if (opening?.tag === 'h1' && !paragraphs.length && !title) title = text;
    // The model learnt headings in this form.
    else paragraphs.push(opening?.type === 'heading_open' ? `== ${text} ==` : text);
  });
  return { title, ...Object.fromEntries(fields), text: paragraphs.join('\n\n') };
}
