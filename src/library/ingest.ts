import type { Failure } from '../domain/document';
import { withDefaults } from '../ingest/withDefaults';
import { readInputs } from './readInputs';
import type { Inputs, ReadOptions } from './types';

/** Each document that was read was stored, was skipped, or is among the failures. */
export interface IngestReport {
  read: number;
  stored: number;
  /** Already stored unchanged, or no biography. */
  skipped: number;
  failures: Failure[];
  /** What deserves a look, though it failed nothing. */
  notes: { source: string; message: string }[];
}

/** Extracts documents and stores them in the graph that `NEO4J_URI` names, or else in the managed one. */
export async function ingest(inputs: Inputs, options: ReadOptions = {}): Promise<IngestReport> {
  const settings = withDefaults(options);
  const [{ openGraph }, pipeline] = await Promise.all([import('../graph/openGraph.js'), import('../ingest/ingest.js')]);
  const report: IngestReport = { read: 0, stored: 0, skipped: 0, failures: [], notes: [] };
  const graph = await openGraph(() => undefined);
  try {
    await pipeline.ingest(graph, readInputs(inputs, options), settings, {
      read: () => report.read++,
      advance: () => undefined,
      done: () => report.stored++,
      skipped: () => report.skipped++,
      failed: ({ source, error }) => report.failures.push({ source, error }),
      note: (source, message) => report.notes.push({ source, message }),
    });
    return report;
  } finally {
    await graph.close();
  }
}
