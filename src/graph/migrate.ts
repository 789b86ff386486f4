import { readdirSync } from 'node:fs';
import { LifepathsError } from '../domain/errors';
import { packagePath } from '../packagePath';
import { cypher } from './cypherFiles';
import type { Graph } from './graph';
import { makeSchema } from './makeSchema';
import { upgradeDocuments } from './upgradeDocuments';

const MIGRATIONS = readdirSync(packagePath('cypher/migrations')).sort();
// A file's name starts with the format that it leads to.
const FORMAT_VERSION = parseInt(MIGRATIONS.at(-1)!);

function statementsOf(format: number): string[] {
  return MIGRATIONS.filter((file) => parseInt(file) === format)
    .flatMap((file) => cypher(`migrations/${file.replace('.cypher', '')}`).split(/;\s*$/m))
    .filter((statement) => statement.trim());
}

async function storedVersion(graph: Graph): Promise<number | undefined> {
  return (await graph.read<{ version: number }>(cypher('read/formatVersion')))[0]?.version;
}

async function refuseForeignData(graph: Graph): Promise<void> {
  const used = await graph.read<{ label: string }>(cypher('read/labelsInUse'));
  // Another run may have claimed the database and written to it since the version was read.
  if (!used.length || (await storedVersion(graph)) !== undefined) return;
  throw new LifepathsError(
    'DATABASE_IN_USE',
    `This database already has ${used.map(({ label }) => `:${label}`).join(', ')} nodes that lifepaths did not write. ` +
      'Nothing was changed. Name another database in NEO4J_DATABASE, or unset NEO4J_URI to use the managed one.',
  );
}

/** Brings the graph to this release's format. Each step can be repeated, so an interrupted run does no harm. */
export async function migrate(graph: Graph, notify: (message: string) => void = () => undefined): Promise<void> {
  const version = await storedVersion(graph);
  if (version === undefined) await refuseForeignData(graph);
  else if (version > FORMAT_VERSION) {
    throw new LifepathsError(
      'NEWER_FORMAT',
      `The graph has format ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade lifepaths.`,
    );
  }
  for (let next = (version ?? 0) + 1; next <= FORMAT_VERSION; next++) {
    await makeSchema(graph, statementsOf(next));
    if (version === 1 && next === FORMAT_VERSION) await upgradeDocuments(graph, notify);
    await graph.write((run) => run(cypher('write/formatVersion'), { version: next }));
  }
}
