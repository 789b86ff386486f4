import { digest } from '../../domain/ids';
import { factRow, type FactRow } from './factRow';
import { personRow, type PersonRow } from './personRow';
import type { Table } from './readTable';
import { identityOf, type RowPerson } from './rowPerson';
import { repeatsHeader, rowValues } from './rowValues';
import type { DateOrder } from './timeCell';

/** A row with the key of its group, or why it is left out. A bad row throws. */
export type Reading<Row> = { key: string; row: Row; note?: string } | { skipped: string };
export type RowReader<Row> = (cells: string[], table: Table, order?: DateOrder) => Reading<Row>;

const HEADER_AGAIN = { skipped: 'it repeats the header' };

function undatedNote(time: string): string {
  const hint = /^\d{4,5}$/.test(time) ? ". If it is a spreadsheet's day number, format the column as YYYY-MM-DD" : '';
  return `time "${time}" names no usable year, so the row is undated${hint}`;
}

/** Makes the reader of one table's rows. */
export function factRowReader(): RowReader<FactRow> {
  const firstById = new Map<string, RowPerson>();
  const asFirstNamed = (person: RowPerson): RowPerson => {
    if (person.id === undefined) return person;
    if (!firstById.has(person.id)) firstById.set(person.id, person);
    return firstById.get(person.id)!;
  };

  return (cells, table, order) => {
    if (repeatsHeader(cells, table)) return HEADER_AGAIN;
    const values = rowValues(cells, table);
    if (values.record === 'visit') return { skipped: 'a visit needs its travelogue. Ingest that' };
    const row = factRow(values, 'person2' in table.layout.columns, order);
    row.person = asFirstNamed(row.person);
    row.other &&= asFirstNamed(row.other);
    const identity = identityOf(row.person);
    if (row.other && identityOf(row.other) === identity) return { skipped: `both people are ${row.person.name}` };
    return { key: digest(identity), row, note: row.time?.value === null ? undatedNote(row.time.text) : undefined };
  };
}

export const readPersonRow: RowReader<PersonRow> = (cells, table, order) => {
  if (repeatsHeader(cells, table)) return HEADER_AGAIN;
  const row = personRow(rowValues(cells, table), cells, table.layout, order);
  return row.attributes.length ? { key: digest(row), row } : { skipped: 'it gives nothing but a name' };
};
