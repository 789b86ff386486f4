import { stringify } from 'csv-stringify/sync';
import { guardText } from './spreadsheetText';

export type Cell = string | number | boolean | null | undefined;

/** One row, without its line break. Texts stay text in a spreadsheet, and numbers stay numbers. */
export function csvLine(cells: Cell[]): string {
  const texts = cells.map((cell) => (typeof cell === 'string' ? guardText(cell) : String(cell ?? '')));
  // A spreadsheet may be set to split at semicolons or tabs, which would lay a formula bare.
  return stringify([texts], { eof: false, quoted_match: /[;\t\r]/ });
}
