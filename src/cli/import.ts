import path from 'node:path';
import { LifepathsError } from '../domain/errors';
import { deleteTable, listTables } from '../graph/tables';
import { importTable, type ImportOptions } from '../ingest/importTable';
import { STANDARD_INPUT } from '../sources/bytes';
import { sourceName } from '../sources/lines';
import { print, tell } from './output';
import { Tally } from './tally';
import { withGraph } from './withGraph';

const PROGRESS_STEPS = 1000;

export function importFiles(files: string[], options: Omit<ImportOptions, 'name'> & { name?: string }): Promise<void> {
  const paths = files.length ? files : [STANDARD_INPUT];
  if (options.name && paths.length > 1) throw new LifepathsError('BAD_INPUT', '--name names one table. Give one file.');
  if (!options.name && paths.some((file) => file === STANDARD_INPUT || /^\/(?:dev|proc)\//.test(file)))
    throw new LifepathsError(
      'BAD_INPUT',
      'Name a file. A piped table needs --name, under which it can be replaced or deleted.',
    );
  // A Ctrl-C must pass through the exit handlers, which remove the temporary files.
  process.once('SIGINT', () => process.exit(130));
  return withGraph(async (graph) => {
    for (const file of paths) {
      const tally = new Tally([{ file, format: undefined, size: PROGRESS_STEPS, isPipe: false }], 'stored');
      const listener = Object.assign(tally, { progress: (share: number) => tally.advance(share * PROGRESS_STEPS) });
      try {
        await importTable(graph, file, { ...options, name: options.name || path.resolve(file) }, listener);
      } catch (error) {
        if (!(error instanceof LifepathsError && error.code === 'BAD_INPUT')) throw error;
        tally.note(sourceName(file), error.message);
        process.exitCode = 1;
      } finally {
        tally.finish();
      }
    }
  });
}

export function list(): Promise<void> {
  return withGraph(async (graph) => {
    for (const table of await listTables(graph)) await print(JSON.stringify(table));
  });
}

export function remove(given: string): Promise<void> {
  return withGraph(async (graph) => {
    const names = (await listTables(graph)).map(({ name }) => name);
    const name = [given, path.resolve(given)].find((one) => names.includes(one));
    if (name === undefined)
      throw new LifepathsError('NOT_FOUND', `No table is named "${given}". List them with: lifepaths tables list`);
    await deleteTable(graph, name);
    tell(`deleted ${name}`);
  });
}
