import { COLUMNS } from './columns';
import { csvLine } from './csv';
import type { FormatWriter } from './records';

export const writeCsv: FormatWriter = async (records, write) => {
  const cells = Object.values(COLUMNS);
  // Without the byte order mark, Excel garbles every letter outside ASCII.
  await write(`\uFEFF${csvLine(Object.keys(COLUMNS))}\n`);
  await records((record) => write(`${csvLine(cells.map((cell) => cell(record)))}\n`));
};
