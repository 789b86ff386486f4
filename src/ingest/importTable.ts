import type { Failure } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { addTable, deletePart, storedPart, tableId } from '../graph/tables';
import { sourceName } from '../sources/lines';
import { Buckets } from '../sources/tables/buckets';
import { factRowReader, readPersonRow, type RowReader } from '../sources/tables/keyedRows';
import { describeLayout } from '../sources/tables/layout';
import { readTable, type TableOptions } from '../sources/tables/readTable';
import type { DateOrder } from '../sources/tables/timeCell';
import { factStore, personStore, type RowStore, type TableTarget } from './storeRows';

/** A person's rows are stored in one transaction. */
const MAX_ROWS_A_PERSON = 20_000;

export interface ImportOptions extends TableOptions {
  /** A later table of this name replaces it. */
  name: string;
  dateOrder?: DateOrder;
  /** How much of the table waits in memory before it goes to temporary files. */
  heldCharacters?: number;
}

/** Hears what became of each row. */
export interface ImportListener {
  read(): void;
  done(): void;
  skipped(): void;
  failed(failure: Failure): void;
  note(source: string, message: string): void;
  /** This share of the good rows is in the graph. */
  progress(share: number): void;
}

/** Makes the graph hold this table's good rows in place of its earlier ones. Nothing is written until all of it is read. */
export async function importTable(
  graph: Graph,
  file: string,
  options: ImportOptions,
  listener: ImportListener,
): Promise<void> {
  const { name, dateOrder } = options;
  const table = await readTable(file, options);
  listener.note(sourceName(file), describeLayout(table.layout));
  let [good, settled] = [0, 0];

  async function gather<Row>(readRow: RowReader<Row>, buckets: Buckets<Row>): Promise<void> {
    for await (const { line, cells } of table.rows) {
      listener.read();
      try {
        const reading = readRow(cells, table, dateOrder);
        if ('skipped' in reading) {
          listener.skipped();
          listener.note(sourceName(file, line), `skipped, since ${reading.skipped}`);
          continue;
        }
        if (reading.note) listener.note(sourceName(file, line), reading.note);
        buckets.add(reading.key, reading.row);
        good++;
      } catch (error) {
        if (!(error instanceof LifepathsError)) throw error;
        listener.failed({ source: sourceName(file, line), error: error.message });
      }
    }
  }

  function dropOversized(groups: Map<string, { person: { name: string } }[]>, kept: Map<string, string>): void {
    for (const [key, rows] of groups) {
      if (rows.length <= MAX_ROWS_A_PERSON) continue;
      const error = `"${rows[0]!.person.name}" has ${rows.length} rows, and the limit is ${MAX_ROWS_A_PERSON}. Is that the column of people?`;
      listener.failed({ source: sourceName(file), error });
      groups.delete(key);
      kept.delete(`${tableId(name)}:${key}`);
    }
  }

  async function load<Row extends { person: { name: string } }>(
    readRow: RowReader<Row>,
    store: RowStore<Row>,
  ): Promise<void> {
    const buckets = new Buckets<Row>(options.heldCharacters);
    try {
      await gather(readRow, buckets);
      if (!good) throw new LifepathsError('BAD_INPUT', 'has no usable row, so nothing was changed');
      await addTable(graph, name);
      for await (const { prefix, groups } of buckets.read()) {
        const stored = await storedPart(graph, `${tableId(name)}:${prefix}`);
        dropOversized(groups, stored.documents);
        await store(groups, stored);
        await deletePart(graph, stored);
      }
    } finally {
      buckets.close();
    }
  }

  const target: TableTarget = {
    graph,
    name,
    settled(rows, isNew) {
      for (let row = 0; row < rows; row++) listener[isNew ? 'done' : 'skipped']();
      listener.progress((settled += rows) / good);
    },
  };
  await (table.layout.kind === 'facts'
    ? load(factRowReader(), factStore(target))
    : load(readPersonRow, personStore(target)));
}
