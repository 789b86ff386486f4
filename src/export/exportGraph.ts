import type { Graph } from '../graph/graph';
import { RECORD_KINDS, type ExportFormat, type RecordKind } from './formats';
import { readRecords, type ExportFilter } from './readRecords';
import type { FormatWriter, Write } from './records';

export interface ExportOptions extends ExportFilter {
  format: ExportFormat;
  only?: RecordKind[];
}

const CHUNK_LENGTH = 65_536;

const writeJsonLines: FormatWriter = (records, write) => records((record) => write(`${JSON.stringify(record)}\n`));

const WRITERS: Record<ExportFormat, () => Promise<FormatWriter>> = {
  csv: async () => (await import('./writeCsv.js')).writeCsv,
  jsonl: () => Promise.resolve(writeJsonLines),
  geojson: async () => (await import('./writeGeoJson.js')).writeGeoJson,
  gexf: async () => (await import('./writeGexf.js')).writeGexf,
  rdf: async () => (await import('./writeRdf.js')).writeRdf,
};

/** By default a CSV holds what `import` reads back, and a GEXF the network of people. */
const USUAL_KINDS: Partial<Record<ExportFormat, RecordKind[]>> = {
  csv: ['events', 'interactions'],
  gexf: ['interactions'],
};

function kindsOf({ format, only, activity, stance }: ExportOptions): RecordKind[] {
  const labelled = [activity && 'events', stance && 'interactions'];
  const chosen = only ?? ((activity ?? stance) ? labelled : (USUAL_KINDS[format] ?? RECORD_KINDS));
  return RECORD_KINDS.filter((kind) => chosen.includes(kind));
}

/** Writes the chosen records as they arrive, no faster than `write` takes them. */
export async function exportGraph(graph: Graph, options: ExportOptions, write: Write): Promise<void> {
  const kinds = kindsOf(options);
  const records = await readRecords(graph, kinds, options);
  let chunk = '';
  const gather: Write = async (text) => {
    if ((chunk += text).length < CHUNK_LENGTH) return;
    await write(chunk);
    chunk = '';
  };
  await (
    await WRITERS[options.format]()
  )(records, gather, kinds);
  await write(chunk);
}
