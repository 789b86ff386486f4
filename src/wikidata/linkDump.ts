import { stat } from 'node:fs/promises';
import { LifepathsError } from '../domain/errors';
import type { Graph } from '../graph/graph';
import { sourceName, STANDARD_INPUT } from '../sources/lines';
import { checkpointOf } from './checkpoint';
import { dumpEntries, parseJson, type Entry } from './dumpEntries';
import { ITEM_ID } from './entity';
import { allItemIds, itemIds, needsOf } from './graphState';
import { readItem, type Item } from './item';
import type { Progress } from './progress';
import { idIn, LINKABLE, needed, type Selection } from './selection';
import { storeItems } from './storeItems';
import { Targets } from './targets';

export interface DumpOptions {
  /** Keep only what the graph's present people and places need. */
  onlyNeeded?: boolean;
}

const BATCH_SIZE = 2000;

function itemIn(text: string, selections: Selection[]): Item | undefined {
  const likely = selections.filter((selection) => selection.mayKeep(text));
  const item = likely.length ? readItem(parseJson(text)) : undefined;
  return item && likely.some((selection) => selection.keeps(item)) ? item : undefined;
}

/** `select`, for the entries that are items. Its faults get their place in the file. */
function selectFrom(entry: Entry, select: (id: string) => Item | undefined): Item | undefined {
  try {
    const id = idIn(entry.text);
    if (typeof id === 'string' && /^[A-Z]\d/.test(id)) return ITEM_ID.test(id) ? select(id) : undefined;
    throw new LifepathsError('BAD_INPUT', 'is not a Wikidata entity: it has no id such as Q42');
  } catch (error) {
    if (!(error instanceof LifepathsError)) throw error;
    const place = entry.line ? `line ${entry.line}` : `entity ${entry.position}`;
    throw new LifepathsError(error.code, `${place} ${error.message}`);
  }
}

/** Stores the items of a dump, and those that their claims point at. */
export async function linkDump(graph: Graph, file: string, options: DumpOptions, progress: Progress): Promise<void> {
  const stats = file === STANDARD_INPUT ? undefined : await stat(file);
  const regular = stats?.isFile() ? stats : undefined;
  const checkpoint = await checkpointOf(graph, regular);
  if (checkpoint.position) progress.notify(`Resuming ${file} after entity ${checkpoint.position}`);
  const needs = await needsOf(graph, { unlinked: false });
  const selections = [...(options.onlyNeeded ? [] : [LINKABLE]), needed(needs)];
  const named = new Set(needs.ids);
  const targets = new Targets(await itemIds(graph, 'unread'));
  for await (const ids of allItemIds(graph)) targets.know(ids);

  function select(id: string, { text, position }: Entry, isFirstPass: boolean): Item | undefined {
    if (targets.isSought(id)) return readItem(parseJson(text));
    if (!isFirstPass) return undefined;
    // Whatever the graph holds is brought up to date, even if it has lost its article.
    if (targets.isKnown(id)) return position > checkpoint.position ? readItem(parseJson(text)) : undefined;
    return named.has(id) ? readItem(parseJson(text)) : itemIn(text, selections);
  }

  const { counts } = progress;
  let batch: Item[] = [];
  let reached = checkpoint.position;
  let writing = Promise.resolve();

  async function write(items: Item[], position: number): Promise<void> {
    const stored = await storeItems(graph, items);
    await checkpoint.save(position);
    counts.stored += stored;
    counts.unchanged += items.length - stored;
  }

  /** The next batch is read while this one is written. */
  async function flush(): Promise<void> {
    await writing;
    writing = batch.length ? write(batch, reached) : writing;
    writing.catch(() => undefined);
    batch = [];
  }

  async function readPass(pass: number): Promise<void> {
    for await (const entry of dumpEntries(file)) {
      const item = selectFrom(entry, (id) => select(id, entry, pass === 1));
      if (pass === 1) counts.read++;
      reached = Math.max(reached, entry.position);
      progress.advance(`pass ${pass}`, entry.bytesRead / (regular?.size ?? Infinity));
      if (item) targets.found(item, entry.position);
      if (item && batch.push(item) >= BATCH_SIZE) await flush();
      if (pass > 1 && !targets.remainAfter(entry.position)) return;
    }
  }

  try {
    let pass = 1;
    do await readPass(pass++);
    while (regular && targets.startNextPass());
  } catch (error) {
    if (!(error instanceof LifepathsError) || !['BAD_INPUT', 'TOO_LARGE'].includes(error.code)) throw error;
    const kept = counts.read ? `. What its first ${counts.read} entities gave is stored` : '';
    throw new LifepathsError(error.code, `${sourceName(file)}: ${error.message}${kept}.`);
  } finally {
    await flush();
    await writing;
  }
  await checkpoint.clear();
}
