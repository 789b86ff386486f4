import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { LifepathsError } from '../domain/errors';
import { exportGraph, type ExportOptions } from '../export/exportGraph';
import { EXPORT_FORMATS, type ExportFormat } from '../export/formats';
import { tell } from './output';
import { withGraph } from './withGraph';

const EXTENSIONS = new Map<string, ExportFormat>([
  ['.csv', 'csv'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.geojson', 'geojson'],
  ['.gexf', 'gexf'],
  ['.ttl', 'rdf'],
]);

type ExportFlags = Partial<ExportOptions> & { output?: string };

export async function exportFacts({ output, ...flags }: ExportFlags): Promise<void> {
  const format = flags.format ?? (output === undefined ? 'csv' : EXTENSIONS.get(path.extname(output).toLowerCase()));
  if (!format) {
    const mend = `End it in ${[...EXTENSIONS.keys()].join(', ')}, or give --format ${EXPORT_FORMATS.join('|')}.`;
    throw new LifepathsError('BAD_INPUT', `The name ${output} does not tell a format. ${mend}`);
  }
  if (flags.from! > flags.to!) throw new LifepathsError('BAD_INPUT', '--from is later than --to.');
  const options = { ...flags, format };
  if (output === undefined) {
    const write = promisify<string, void>(process.stdout.write.bind(process.stdout));
    return withGraph((graph) => exportGraph(graph, options, write));
  }
  if (existsSync(output)) throw new LifepathsError('BAD_INPUT', `${output} exists already. Name a new file.`);
  const file = await open(output, 'wx');
  try {
    await withGraph((graph) => exportGraph(graph, options, (text) => file.appendFile(text)));
  } catch (error) {
    // Half a table would pass for a whole one.
    await rm(output);
    throw error;
  } finally {
    await file.close();
  }
  tell(`Wrote ${output}`);
}
