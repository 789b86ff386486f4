import { existsSync, statSync } from 'node:fs';
import { SingleBar } from 'cli-progress';
import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { STANDARD_INPUT } from '../sources/lines';
import { linkCounts } from '../wikidata/graphState';
import type { ApiOptions } from '../wikidata/linkApi';
import { linkDump, type DumpOptions } from '../wikidata/linkDump';
import type { Progress } from '../wikidata/progress';
import { tell } from './output';
import { withGraph } from './withGraph';

interface LinkFlags extends DumpOptions, ApiOptions {
  api?: string;
  contact?: string;
}

type Link = (graph: Graph, progress: Progress) => Promise<void>;

function fromDumps(dumps: string[], flags: LinkFlags): Link {
  const absent = dumps.find((file) => file !== STANDARD_INPUT && (!existsSync(file) || statSync(file).isDirectory()));
  if (absent !== undefined) throw new LifepathsError('BAD_INPUT', `${absent}: no such file`);
  return async (graph, progress) => {
    for (const file of dumps) await linkDump(graph, file, flags, progress);
  };
}

async function fromApi(api: string, flags: LinkFlags): Promise<Link> {
  const [{ wikimediaClient }, { linkApi }] = await Promise.all([
    import('../sources/wikimedia.js'),
    import('../wikidata/linkApi.js'),
  ]);
  const call = wikimediaClient({ api, contact: flags.contact });
  return (graph, progress) => linkApi(graph, call, flags, progress);
}

async function withProgress(work: (progress: Progress) => Promise<void>): Promise<void> {
  const counts = { read: 0, stored: 0, unchanged: 0 };
  const format = '{bar} {percentage}% | {step} | {stored} items stored | {duration_formatted}';
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 });
  const advance = (step: string, share: number): void => {
    if (!bar.isActive) bar.start(1, 0, { step, stored: 0 });
    bar.update(share, { step, stored: counts.stored });
  };
  try {
    await work({ counts, notify: tell, advance });
  } finally {
    bar.stop();
    tell(`read ${counts.read}, stored ${counts.stored}, unchanged ${counts.unchanged}`);
  }
}

export async function link(dumps: string[], flags: LinkFlags): Promise<void> {
  if (Boolean(dumps.length) === (flags.api !== undefined))
    throw new LifepathsError('BAD_INPUT', 'Either name a Wikidata dump, or pass --api to ask Wikidata itself.');
  const work = flags.api === undefined ? fromDumps(dumps, flags) : await fromApi(flags.api, flags);
  await withGraph(async (graph) => {
    await withProgress((progress) => work(graph, progress));
    const { people, linkedPeople, places, linkedPlaces, unread } = await linkCounts(graph);
    tell(`linked ${linkedPeople} of ${people} people and ${linkedPlaces} of ${places} places`);
    if (!unread) return;
    const mend = dumps.includes(STANDARD_INPUT) ? 'A pipe is read only once: run this again' : 'Use a fuller dump';
    tell(`${unread} items that claims point at are known only by id.${dumps.length ? ` ${mend}, or --api.` : ''}`);
  });
}
