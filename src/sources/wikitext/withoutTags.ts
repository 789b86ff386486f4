/** Elements whose content is no prose. */
const UNREAD =
  /<!--|<(ref|references|gallery|imagemap|timeline|math|chem|score|graph|mapframe|syntaxhighlight|source|pre|table|blockquote|includeonly|hiero)\b[^<>]*>/gi;

/** Drops comments, footnotes and the like. One that is never closed loses only the rest of its line. */
export function withoutUnread(wikitext: string): string {
  const kept: string[] = [];
  const neverClosed = new Set<string>();
  const opener = new RegExp(UNREAD);
  let at = 0;
  for (let match; (match = opener.exec(wikitext)); opener.lastIndex = at) {
    kept.push(wikitext.slice(at, match.index));
    at = opener.lastIndex;
    if (match[0].endsWith('/>')) continue;
    const name = match[1]?.toLowerCase() ?? '';
    const closer = new RegExp(name ? `</${name}\\s*>${name === 'ref' ? '|(<ref[ >])' : ''}` : '-->', 'gi');
    closer.lastIndex = at;
    const found = neverClosed.has(name) ? null : closer.exec(wikitext);
    if (!found) neverClosed.add(name);
    if (found && !found[1]) at = closer.lastIndex;
    else {
      const line = wikitext.slice(at, found?.index).indexOf('\n');
      at = line < 0 ? (found?.index ?? wikitext.length) : at + line;
    }
  }
  return kept.join('') + wikitext.slice(at);
}

/** Drops the tags that only style their text. A line break in an infobox parts a town from its country. */
export function withoutTags(text: string, lineBreak: string): string {
  return text.replace(/<\/?(?:br|li)\b[^<>]*>/gi, lineBreak).replace(/<\/?[a-z][^<>]*>|<\/?ref\b(?: name=\S*)?/gi, '');
}
