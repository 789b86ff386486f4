const NARROWEST_WRAP = 50;
const WIDEST_WRAP = 140;
const UNFINISHED = /(?:[,(&–-]|\b(?:a|an|and|at|by|for|from|in|of|on|or|the|to|with|married|met))$/;
const LIST_ITEM = /^(?:[-*•]\s|\d{4}\b)/;

/** Whether a line break is the writer's own, as after a heading or a list item, or only wraps a long line. */
function endsParagraph(line: string, next: string, width: number): boolean {
  if (!line || !next) return true;
  if (/^\p{Ll}/u.test(next) || UNFINISHED.test(line.slice(-10))) return false;
  if (width < NARROWEST_WRAP || width > WIDEST_WRAP || (LIST_ITEM.test(line) && LIST_ITEM.test(next))) return true;
  return line.length + next.search(/\s|$/) < 0.75 * width;
}

/** The paragraphs of a text, which join to give it back. */
export function splitParagraphs(text: string): string[] {
  return text.split(/(\n[^\S\n]*\n)/).flatMap((block) => {
    const lines = block.split(/(?<=\n)/);
    const trimmed = lines.map((line) => line.trim());
    const width = trimmed.reduce((widest, line) => Math.max(widest, line.length), 0);
    const paragraphs: string[] = [];
    lines.forEach((line, index) => {
      const opens = !index || endsParagraph(trimmed[index - 1]!, trimmed[index]!, width);
      paragraphs.push(opens ? line : paragraphs.pop()! + line);
    });
    return paragraphs;
  });
}
