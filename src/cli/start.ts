import { randomBytes } from 'node:crypto';
import getPort from 'get-port';
import type { Graph } from '../graph/graph';
import { Loaders } from '../loaders/loaders';
import { packagePath } from '../packagePath';
import type { Person } from '../schema/Person';
import { DEFAULT_PORT } from '../server/settings';
import { linkExamples } from '../wikidata/linkExamples';
import { ingestFiles } from './ingest';
import type { InputFlags } from './options';
import { print, printable, tell } from './output';
import { serveUntilStopped, serviceOptions } from './serve';
import type { ServeFlags } from './serveOptions';
import { withGraph } from './withGraph';

const STEPS_SHOWN = 30;
const FIELDS_SHOWN = new Set([
  'Activity.type',
  'Activity.role',
  'Activity.time',
  'Activity.place',
  'Time.name',
  'Place.name',
  'Place.kind',
  'Place.country',
]);

async function printLifePath(graph: Graph, documentId: string): Promise<void> {
  const loaders = new Loaders(graph);
  const person = await loaders.value<Person>(documentId, 'read/subjectsOfDocuments');
  if (!person) return;
  const { nodes, totalCount } = await loaders.facts('Activity', person.id, { first: STEPS_SHOWN }, FIELDS_SHOWN);
  if (!nodes.length) return;
  const steps = nodes.map(({ time, type, role, place }) => {
    const where = [place.name, place.kind !== 'country' && place.country].filter(Boolean).join(', ');
    return `  ${(time?.name ?? 'undated').padEnd(24)} ${(role ?? type).padEnd(15)} ${where}`;
  });
  const more = (await totalCount) - nodes.length;
  if (more) steps.push(`  and ${more} more`);
  await print(printable(`\nThe life path of ${person.name} (${person.id})\n${steps.join('\n')}\n`));
}

/** The whole job in one command: ingest, show one life, and serve. */
export function start(files: string[], options: InputFlags & ServeFlags): Promise<void> {
  const service = serviceOptions(options);
  // Whoever sees this terminal may make corrections. A token of the user's own is never printed.
  const token = service.token || service.public ? undefined : randomBytes(24).toString('base64url');
  return withGraph(async (graph) => {
    const isDemo = !files.length && !options.wikipedia;
    const documentId = await ingestFiles(graph, isDemo ? [packagePath('examples')] : files, options);
    if (isDemo) await linkExamples(graph);
    if (!documentId) return;
    await printLifePath(graph, documentId);
    const port = options.port ?? (await getPort({ port: DEFAULT_PORT }));
    await serveUntilStopped(graph, { ...service, port, token: token ?? service.token }, token && `#token=${token}`);
    if (!process.env.NEO4J_URI) tell('Neo4j is still running. Stop it with: npx lifepaths db stop');
  });
}
