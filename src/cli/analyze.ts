import TextTable from 'cli-table3';
import { ANALYSES, type AnalysisName, type Request } from '../analysis/analyses';
import { analyze as run } from '../analysis/analyze';
import { checkRequest } from '../analysis/checkRequest';
import { COHORT } from '../analysis/parameters';
import { csvLine, type Cell } from '../export/csv';
import { print, printable, tell } from './output';
import { withGraph } from './withGraph';

interface Flags extends Record<string, unknown> {
  format: 'table' | 'csv' | 'json';
  table?: string;
}

type Row = Record<string, Cell>;

// The library's layout takes quadratic time, and nobody reads more than this on a terminal.
const ROWS_PER_BLOCK = 500;
const NO_LINES = Object.fromEntries(
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid'
    .split(' ')
    .map((part) => [part, '']),
);

function shown(cell: Cell): string {
  if (typeof cell !== 'number' || Number.isInteger(cell)) return printable(String(cell ?? '-'));
  return Math.abs(cell) >= 1000 ? cell.toFixed(0) : cell.toPrecision(4);
}

async function printTable(columns: string[], rows: Row[]): Promise<void> {
  const colAligns = columns.map((name) => (rows.some((row) => typeof row[name] === 'number') ? 'right' : 'left'));
  const style = { head: [], border: [], 'padding-left': 0, 'padding-right': 0 };
  for (let start = 0; start === 0 || start < rows.length; start += ROWS_PER_BLOCK) {
    const table = new TextTable({ head: columns, colAligns, style, chars: { ...NO_LINES, middle: '  ' } });
    table.push(...rows.slice(start, start + ROWS_PER_BLOCK).map((row) => columns.map((name) => shown(row[name]))));
    await print(table.toString());
  }
}

export async function analyze(name: AnalysisName, { format, table, ...flags }: Flags): Promise<void> {
  const cohort = Object.fromEntries(Object.keys(COHORT).map((key) => [key, flags[key]]));
  const request = { name, cohort, settings: flags } as Request;
  // A mistake is reported before the database is started.
  checkRequest(request);
  await withGraph(async (graph) => {
    const result = (await run(graph, request)) as unknown as Row & Record<string, Row[]>;
    if (format === 'json') return print(JSON.stringify(table ? result[table] : result));

    const { summary, tables } = ANALYSES[name];
    const names = table ? [table] : format === 'csv' ? ['rows'] : Object.keys(tables);
    for (const each of names) {
      const [columns, rows] = [Object.keys(tables[each]!.columns), result[each] as Row[]];
      if (format === 'csv') {
        await print([columns, ...rows.map((row) => columns.map((column) => row[column]))].map(csvLine).join('\n'));
      } else {
        if (each !== names[0]) await print(`\n${each}`);
        await printTable(columns, rows);
      }
    }
    const figures = Object.keys(summary).map((key) => `${key}: ${shown(result[key])}`);
    // Only the table itself may go into a CSV file.
    if (figures.length) await (format === 'csv' ? tell(figures.join('\n')) : print(`\n${figures.join('\n')}`));
  });
}
