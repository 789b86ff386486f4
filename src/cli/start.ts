import getPort from 'get-port';
import { subjectId } from '../domain/identity';
import type { Graph } from '../graph/graph';
import { Loaders } from '../loaders/loaders';
import { packagePath } from '../packagePath';
import { ingestFiles } from './ingest';
import type { InputFlags } from './options';
import { print, printable, tell } from './output';
import { serveUntilStopped } from './serve';
import { DEFAULT_PORT, type ServeOptions } from './serveOptions';
import { withGraph } from './withGraph';

const STEPS_SHOWN = 30;

async function printLifePath(graph: Graph, documentId: string): Promise<void> {
  const loaders = new Loaders(graph);
  const person = await loaders.person(subjectId(documentId));
  if (!person) return;
  const { nodes, totalCount } = await loaders.facts('Activity', person.id, { first: STEPS_SHOWN });
  const steps = nodes.map(({ time, type, role, place }) => {
    const where = [place.name, place.kind !== 'country' && place.country].filter(Boolean).join(', ');
    return `  ${(time?.name ?? 'undated').padEnd(24)} ${(role ?? type).padEnd(15)} ${where}`;
  });
  const more = (await totalCount) - nodes.length;
  if (more) steps.push(`  and ${more} more`);
  await print(printable(`\nThe life path of ${person.name} (${person.id})\n${steps.join('\n')}\n`));
}

/** The whole job in one command: ingest, show one life, and serve. */
export function start(files: string[], options: InputFlags & ServeOptions): Promise<void> {
  return withGraph(async (graph) => {
    const documentId = await ingestFiles(graph, files.length ? files : [packagePath('examples')], options);
    if (!documentId) return;
    await printLifePath(graph, documentId);
    await serveUntilStopped(graph, { ...options, port: options.port ?? (await getPort({ port: DEFAULT_PORT })) });
    if (!process.env.NEO4J_URI) tell('Neo4j is still running. Stop it with: npx lifepaths db stop');
  });
}
