/** What each analysis takes and gives. The GraphQL types and the command line are both made from this. */
import type { Kinds, Settings } from './parameters';

/** A kind that ends in "?" may be null. */
export type Column = readonly [kind: keyof Kinds | `${keyof Kinds}?`, description: string];

export interface Table {
  description: string;
  columns: Record<string, Column>;
}

export interface Analysis {
  description: string;
  /** Its parameters, with undefined for those that have no default. */
  defaults: Partial<Settings>;
  summary: Record<string, Column>;
  tables: { rows: Table } & Record<string, Table>;
}

type Row<Columns extends Record<string, Column>> = {
  -readonly [Name in keyof Columns]: Columns[Name][0] extends `${infer Kind extends keyof Kinds}?`
    ? Kinds[Kind] | null
    : Kinds[Columns[Name][0] & keyof Kinds];
};

export type Result<Of extends Analysis> = Row<Of['summary']> & {
  -readonly [Name in keyof Of['tables']]: Row<Of['tables'][Name]['columns']>[];
};

export const PERIOD = {
  from: ['int', 'The first year of the period.'],
  to: ['int', 'The last year of the period.'],
} as const;

export const DISTANCE_BIN = {
  fromKm: ['float', 'The least distance in the bin. Bins grow by a constant factor.'],
  toKm: ['float', 'The distance at which the next bin starts.'],
  count: ['int', 'The distances in the bin.'],
  share: ['float', 'Their share of the distances.'],
} as const;

export const DISTANCES = {
  count: ['int', 'The number of distances.'],
  meanKm: ['float', 'Their mean.'],
  medianKm: ['float', 'Their median.'],
} as const;
