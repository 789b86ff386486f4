import MarkdownIt from 'markdown-it';
import { parse as parseYaml } from 'yaml';
import { LifepathsError, messageOf } from '../domain/errors';

const parser = new MarkdownIt({ html: true });
type Token = ReturnType<typeof parser.parse>[number];

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(\w[\w -]*:[^]*?)\r?\n---[ \t]*(?:\r?\n|$)/;

const FOOTNOTE = /^\[\^[^\]\n]{1,40}\]:.*$|\[\^[^\]\n]{1,40}\]/gm;
const BEFORE_NAME =
  /^(?:(?:the|a) )?(?:(?:short |brief )?(?:life|biography|story|memoir|obituary)(?: and \w+)?(?: of|:)|about) /i;
const PARTICLE = /^(?:of|the|de[lnr]?|d[aiu]|d['’].*|l[ae]|v[ao]n|zu|ter|y|ibn|bin|al-.*|ap|mac)$/;
const SECTION_WORD =
  /^(?:life|years|biography|chapter|part|introduction|preface|obituary|notes|childhood|career|family|history|overview)$/i;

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

/** The person whom a heading such as "The Life of Ada Marr (1870–1950)" names. "Early life" names nobody. */
function nameIn(heading: string): string | undefined {
  const name = heading.replace(BEFORE_NAME, '').replace(/ ?\([^()]*\d{3}[^()]*\)$|(?::| [–—]) .*$/, '');
  const isNameWord = (word: string): boolean =>
    (/^[("“']?\p{Lu}/u.test(word) || PARTICLE.test(word)) && !SECTION_WORD.test(word);
  return name
    .replace(/ \(.*\)$/, '')
    .split(' ')
    .every(isNameWord)
    ? name
    : undefined;
}

/** The prose of a Markdown file, with its front matter. A top heading that opens the file and names a person is the title. */
export function readMarkdown(source: string): Record<string, unknown> {
  const [frontMatter = '', yaml] = FRONT_MATTER.exec(source) ?? [];
  const fields = Object.entries(yaml ? readFrontMatter(yaml) : {}).flatMap(([key, value]): [string, unknown][] =>
    value ? [[key.toLowerCase(), value]] : [],
  );
  const tokens = parser.parse(source.slice(frontMatter.length).replace(FOOTNOTE, ''), {});
  const paragraphs: string[] = [];
  let title: string | undefined;
  tokens.forEach((token, index) => {
    const text = plainText(token);
    const opening = tokens[index - 1];
    if (!text) return;
    if (opening?.tag === 'h1' && !paragraphs.length && !title && (title = nameIn(text))) {
      // The rest of the heading may hold the life's dates.
      if (title !== text) paragraphs.push(text);
    } else if (opening?.type === 'heading_open') {
      // The model learnt headings in this form.
      paragraphs.push(`== ${text} ==`);
    } else {
      const continuesRow = /^t[dh]_close$/.test(tokens[index - 2]?.type ?? '') && tokens[index - 3]!.content;
      paragraphs.push(continuesRow ? `${paragraphs.pop()}, ${text}` : text);
    }
  });
  return { title, ...Object.fromEntries(fields), text: paragraphs.join('\n\n') };
}
