import type { Fact } from '../facts/fact';
import { kindsAmong, type Kind } from '../facts/kinds';
import { extentOf } from './extent';

const ROW_HEIGHT = 14;
const MARK_WIDTH = 13;
const MOST_ROWS = 4;
const PADDING = 3;

export interface Placed {
  fact: Fact;
  left: number;
  right: number;
  y: number;
}

export interface Lane {
  kind: Kind;
  top: number;
  height: number;
  marks: Placed[];
}

/** One lane a kind. Marks that would touch go on separate rows, and overlap only once all rows are full. */
export function lanesOf(facts: Fact[], xOf: (year: number) => number): Lane[] {
  const dated = facts.filter(({ time }) => time);
  let bottom = 0;
  return kindsAmong(dated).map((kind) => {
    const top = bottom;
    const rowEnds: number[] = [];
    const marks = dated
      .filter((fact) => fact.kind === kind)
      .map((fact) => {
        const [left, right] = extentOf(fact.time!).map(xOf) as [number, number];
        const reach = Math.max(right - left + 2, MARK_WIDTH) / 2;
        let row = rowEnds.findIndex((end) => end <= (left + right) / 2 - reach);
        if (row < 0) row = rowEnds.length < MOST_ROWS ? rowEnds.length : rowEnds.indexOf(Math.min(...rowEnds));
        rowEnds[row] = Math.max(rowEnds[row] ?? -Infinity, (left + right) / 2 + reach);
        return { fact, left, right, y: top + PADDING + (row + 0.5) * ROW_HEIGHT };
      });
    const height = rowEnds.length * ROW_HEIGHT + 2 * PADDING;
    bottom += height;
    return { kind, top, height, marks };
  });
}
