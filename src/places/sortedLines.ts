const NEWLINE = 10;

/** Finds the line of a key among JSON lines that are sorted by their first element. */
export function findLine<Line extends [string, ...unknown[]]>(lines: Buffer, key: string): Line | undefined {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const start = lines.lastIndexOf(NEWLINE, Math.max(0, ((low + high) >> 1) - 1)) + 1;
    const end = lines.indexOf(NEWLINE, start);
    const line = JSON.parse(lines.toString('utf8', start, end)) as Line;
    if (line[0] === key) return line;
    if (line[0] < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

export function lineAt<Line>(lines: Buffer, offset: number): Line {
  return JSON.parse(lines.toString('utf8', offset, lines.indexOf(NEWLINE, offset))) as Line;
}
