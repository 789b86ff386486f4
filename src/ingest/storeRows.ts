/** Stores what is new in a part of a table. Each function takes what it keeps out of `stored`, and the rest is outdated. */
import path from 'node:path';
import { digest } from '../domain/ids';
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';
import { searchName } from '../graph/rows';
import { storeDocuments } from '../graph/storeDocuments';
import { tableId, type StoredPart } from '../graph/tables';
import { currentGazetteer } from '../places/gazetteer';
import { placeSources } from '../places/placeSources';
import type { FactRow } from '../sources/tables/factRow';
import type { PersonRow } from '../sources/tables/personRow';
import { tableDocument } from '../sources/tables/tableDocument';

/** Raise it when the same rows would give other facts, so that they are imported again. */
const IMPORT_VERSION = 'table-1';
const ROWS_AT_ONCE = 2000;

export interface TableTarget {
  graph: Graph;
  name: string;
  /** Hears of each group of rows, once it is stored or found unchanged. */
  settled(rows: number, isNew: boolean): void;
}

export type RowStore<Row> = (groups: Map<string, Row[]>, stored: StoredPart) => Promise<void>;

async function inBatches<Row>(
  target: TableTarget,
  groups: Map<string, Row[]>,
  isStored: (id: string, rows: Row[]) => boolean,
  write: (batch: [id: string, rows: Row[]][]) => Promise<unknown>,
): Promise<void> {
  const scope = tableId(target.name);
  let [batch, size]: [[string, Row[]][], number] = [[], 0];
  const flush = async (): Promise<void> => {
    await write(batch);
    for (const [, rows] of batch) target.settled(rows.length, true);
    [batch, size] = [[], 0];
  };
  for (const [key, rows] of groups) {
    const id = `${scope}:${key}`;
    if (isStored(id, rows)) target.settled(rows.length, false);
    else {
      batch.push([id, rows]);
      if ((size += rows.length) >= ROWS_AT_ONCE) await flush();
    }
  }
  if (size) await flush();
}

/** Each person's rows are one document. */
export function factStore(target: TableTarget): RowStore<FactRow> {
  const { graph, name } = target;
  const settings = digest(IMPORT_VERSION, placeSources(undefined));
  const gazetteer = currentGazetteer();
  const documentOf = ([id, rows]: [string, FactRow[]]): Parameters<typeof storeDocuments>[1][number] => ({
    id,
    title: `${rows[0]!.person.name} in ${path.basename(name)}`,
    source: name,
    kind: 'table',
    cleaned: true,
    modelVersion: IMPORT_VERSION,
    digest: digest(settings, rows),
    ...tableDocument(gazetteer, tableId(name), rows),
  });
  return (groups, { documents }) =>
    inBatches(
      target,
      groups,
      (id, rows) => {
        const isSame = documents.get(id) === digest(settings, rows);
        documents.delete(id);
        return isSame;
      },
      (batch) => storeDocuments(graph, batch.map(documentOf)),
    );
}

/** Each value is one record. A row's key is a digest of all of it, so a changed row is a new one. */
export function personStore(target: TableTarget): RowStore<PersonRow> {
  const recordsOf = ([id, [row]]: [string, PersonRow[]]): object => {
    const { person, startYear, endYear, attributes } = row!;
    const { name, link: wikipediaTitle, wikidataId } = person;
    return {
      person: {
        name,
        searchName: searchName(name),
        wikipediaTitle,
        wikidataId,
        startYear,
        endYear,
        source: target.name,
      },
      values: attributes.map((pair, index) => [`${id}:${index}`, ...pair]),
    };
  };
  return (groups, { records }) =>
    inBatches(
      target,
      groups,
      (id, [row]) => row!.attributes.map((_, index) => records.delete(`${id}:${index}`)).every(Boolean),
      (batch) => target.graph.write((run) => run(cypher('tables/addRecords'), { rows: batch.map(recordsOf) })),
    );
}
