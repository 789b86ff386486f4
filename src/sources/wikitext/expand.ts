/** What a template or a link stands for, given its parts between bars, which are already expanded. */
export interface Expanders {
  template: (parts: string[], inLead: boolean) => string;
  link: (parts: string[]) => string;
}

interface Frame {
  opener: string;
  parts: string[];
  text: string;
  opensLine: boolean;
}

/** Deeper than any real page. It bounds how often the same text is handled. */
const MAX_DEPTH = 16;
const TOKEN = /\{\{|\}\}|\[\[|\]\]|\||\n(?===|\n)/g;
/** A template that a single brace closes. */
const HALF_CLOSED = /(\{\{[^{}\n]*\})(?!\})/g;
/** The lines of an unclosed template: they go on while they look like its fields. */
const END_OF_FIELDS = /\}|\n(?![ \t]*[|}*\n])/;
const END_OF_INLINE = /\}|\.\s|\n/;

/** Expands templates and links in one pass. One that is never closed ends where its writer most likely meant it to. */
export function expand(wikitext: string, { template, link }: Expanders): string {
  const source = wikitext.replace(HALF_CLOSED, '$1}');
  const root: Frame = { opener: '', parts: [], text: '', opensLine: true };
  const stack = [root];
  let inLead = true;

  const close = (): void => {
    const { opener, parts, text } = stack.pop()!;
    stack.at(-1)!.text += opener === '{{' ? template([...parts, text], inLead) : link([...parts, text]);
  };
  const abandon = (): void => {
    const { opener, parts, text, opensLine } = stack.pop()!;
    const inside = [...parts, text].join('|');
    const isBlock = opensLine && (opener === '{{' || /^(?:File|Image|Category):/i.test(inside));
    const end = isBlock ? inside.search(END_OF_FIELDS) : opener === '{{' ? inside.search(END_OF_INLINE) : 0;
    const [own, rest] = end < 0 ? [inside, ''] : [inside.slice(0, end), inside.slice(end)];
    if (opener === '{{') stack.at(-1)!.text += template(own.split('|'), inLead) + rest;
    // Of "[[Paris|the capital] in 1900", the label stays. Its bars may be those of a template around it.
    else {
      const [first = '', ...others] = rest.replace(/^[^|\]\n]*\|(?=[^|\]\n=]*\])/, '').split('|');
      stack.at(-1)!.text += first;
      for (const part of others) nextPart(part);
    }
  };
  const nextPart = (opening: string): void => {
    const top = stack.at(-1)!;
    if (top === root) root.text += `|${opening}`;
    else [top.parts[top.parts.length], top.text] = [top.text, opening];
  };

  let at = 0;
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    const top = stack.at(-1)!;
    top.text += source.slice(at, index);
    at = index + token.length;
    if (token === '|') nextPart('');
    else if (token === '{{' || token === '[[') {
      const opensLine = !index || source[index - 1] === '\n' || source[index - 1] === '}';
      if (stack.length <= MAX_DEPTH) stack.push({ opener: token, parts: [], text: '', opensLine });
    } else if (token === ']]') {
      if (top.opener === '[[') close();
    } else if (token === '}}') {
      if (!stack.some(({ opener }) => opener === '{{')) continue;
      while (stack.at(-1)!.opener !== '{{') abandon();
      close();
    } else {
      // No link outlives its paragraph, and no template its section.
      const isHeading = source[at] === '=';
      while (stack.length > 1 && (isHeading || stack.at(-1)!.opener === '[[')) abandon();
      inLead &&= !isHeading;
      stack.at(-1)!.text += token;
    }
  }
  stack.at(-1)!.text += source.slice(at);
  while (stack.length > 1) abandon();
  return root.text;
}
