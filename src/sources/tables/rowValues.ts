import { MAX_NAME_LENGTH } from '../../domain/document';
import { LifepathsError } from '../../domain/errors';
import { cleanCell, refuseCell, valueOf, type Values } from './cells';
import type { Field } from './fields';
import type { Table } from './readTable';

/** Tables that were joined end to end repeat their header. */
export function repeatsHeader(cells: string[], { layout: { header } }: Table): boolean {
  return header.every((name, index) => cleanCell(cells[index] ?? '') === name);
}

/** The cells by field, unless the row's shape shows that they have slipped out of their columns. */
export function rowValues(cells: string[], { layout: { header, columns }, delimiter }: Table): Values {
  if (cells.slice(header.length).some((cell) => cell.trim())) {
    const mend = `Put a text that holds ${JSON.stringify(delimiter)} in quotation marks`;
    throw new LifepathsError('BAD_INPUT', `has ${cells.length} cells, and the header ${header.length}. ${mend}`);
  }
  const values: Values = {};
  for (const [field, index] of Object.entries(columns) as [Field, number][]) {
    const cell = cells[index];
    if (!cell) continue;
    if (field !== 'sentence') {
      if (cell.length > MAX_NAME_LENGTH) refuseCell(field, cell, `is longer than ${MAX_NAME_LENGTH} characters`);
      if (/[\r\n]/.test(cell) && cell.split(delimiter).length >= header.length)
        refuseCell(field, cleanCell(cell), 'runs on into the next rows, since its quotation mark is not closed');
    }
    values[field] = valueOf(cell, field);
  }
  return values;
}
