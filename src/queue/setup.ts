import { LifepathsError } from '../domain/errors';
import { digest } from '../domain/ids';
import { readModelInfo } from '../extraction/settings';
import { cypher } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';
import type { PoolOptions } from '../ingest/workerPool';
import { PACKAGE } from '../packageInfo';
import { isPublicNominatim } from '../places/nominatim/search';
import { placeSources } from '../places/placeSources';

/** All that a sender and a worker must agree on, under the names that users know. */
export type Setup = Record<string, string>;

/** An address may hold a key, so only its digest is shared. */
function fingerprint(value: string | undefined): string {
  return value ? `#${digest(value).slice(0, 10)}` : 'none';
}

export async function setupOf(graph: Graph, { model, minConfidence, refine, nominatim }: PoolOptions): Promise<Setup> {
  if (nominatim && isPublicNominatim(new URL(nominatim)))
    throw new LifepathsError('BAD_INPUT', 'The public Nominatim allows one machine only. With --queue, name your own.');
  const [database] = await graph.read<{ id: string }>(cypher('read/databaseId'));
  return {
    'lifepaths version': PACKAGE.version,
    'database (NEO4J_URI)': fingerprint(database?.id),
    '--model': readModelInfo(model).version,
    '--min-confidence': String(minConfidence),
    '--refine': fingerprint(refine?.url),
    '--refine-model': refine?.model ?? 'none',
    '--nominatim': fingerprint(nominatim),
    'added gazetteer': fingerprint(placeSources(undefined).join()),
  };
}

/** Each setup has a queue of its own, so that no worker ever takes a shard that was meant for another. */
export function queueName(setup: Setup): string {
  return `shards-${digest(setup)}`;
}

export function describeDifference(theirs: Setup, ours: Setup): string {
  const names = Object.keys(ours).filter((name) => theirs[name] !== ours[name]);
  return names.map((name) => `its ${name} is ${theirs[name] ?? 'unknown'}, not ${ours[name]}`).join('; ');
}
