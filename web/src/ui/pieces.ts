export interface Stretch {
  start: number;
  end: number;
}

export interface Piece<Mark> {
  text: string;
  mark?: Mark;
}

/** Cuts a text that starts at `offset` of its document. Where marks overlap, the earlier keeps the shared words. */
export function piecesOf<Mark extends Stretch>(text: string, offset: number, marks: Mark[]): Piece<Mark>[] {
  const pieces: Piece<Mark>[] = [];
  let done = 0;
  for (const mark of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const [start, end] = [Math.max(mark.start - offset, done), Math.min(mark.end - offset, text.length)];
    if (start >= end) continue;
    pieces.push({ text: text.slice(done, start) }, { text: text.slice(start, end), mark });
    done = end;
  }
  return [...pieces, { text: text.slice(done) }];
}
