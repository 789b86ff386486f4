import { MAX_NAME_LENGTH } from '../../domain/document';
import { yearsOf } from '../../domain/time';
import { refuseCell, valueOf, type Values } from './cells';
import type { Layout } from './layout';
import { firstPerson, type RowPerson } from './rowPerson';
import { rowTime, type DateOrder } from './timeCell';

/** A row of a table of people: what held for one person, in some years or always. */
export interface PersonRow {
  person: RowPerson;
  startYear?: number;
  endYear?: number;
  attributes: [attribute: string, value: string][];
}

export function personRow(values: Values, cells: string[], { header, others }: Layout, order?: DateOrder): PersonRow {
  const time = rowTime(values, order);
  if (time && !time.value) refuseCell('time', time.text, 'names no year');
  const [startYear, endYear] = (yearsOf(time?.value) ?? []).map((year) => (Number.isFinite(year) ? year : undefined));
  const attributes = others.flatMap((index): PersonRow['attributes'] => {
    const value = valueOf(cells[index]);
    return value ? [[header[index]!.toLowerCase().slice(0, MAX_NAME_LENGTH), value]] : [];
  });
  return { person: firstPerson(values), startYear, endYear, attributes };
}
