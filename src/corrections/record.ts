import { unique } from '../domain/collections';
import { documentsOf, parseCorrection, targetsOf, type Change, type StoredCorrection } from '../domain/correction';
import { LifepathsError, refuse } from '../domain/errors';
import { digest } from '../domain/ids';
import { formerKey } from '../domain/personGroups';
import { cypher } from '../graph/cypherFiles';
import { derive } from '../graph/derive';
import type { Graph, Run } from '../graph/graph';
import { readDocuments } from '../graph/readDocuments';
import { removeDocuments } from '../graph/storeDocuments';
import { takeTurn } from '../graph/takeTurn';
import { checkedText, MAX_NOTE_LENGTH, ONE_PERSON } from './checks';

export interface Proposal {
  change: Change;
  summary: string;
  /** The key of the person whom a merge or a split makes. */
  personKey?: string;
  /** The documents that it bears on without naming them. */
  documentIds?: string[];
}

export type Note = string | null | undefined;

async function deriveAgain(run: Run, change: Change, documentIds: string[]): Promise<void> {
  const keys = [...(change.ties ?? []).flat(), ...('pins' in change ? change.pins.map(({ key }) => key) : [])];
  await derive(run, await readDocuments(run, unique([...documentsOf(change), ...documentIds])), keys.map(formerKey));
}

/** Stores a correction and applies it, in one transaction. Returns its id. */
export async function record(
  graph: Graph,
  note: Note,
  propose: (run: Run, sequence: number) => Promise<Proposal>,
): Promise<string> {
  const comment = note?.trim() ? checkedText('note', note, MAX_NOTE_LENGTH) : null;
  return takeTurn(graph, async (run) => {
    const [last] = await run<{ sequence: number }>(cypher('corrections/last'));
    const sequence = (last?.sequence ?? 0) + 1;
    const { change, summary, personKey, documentIds = [] } = await propose(run, sequence);
    const id = `correction:${digest(sequence, change)}`;
    await run(cypher('corrections/create'), {
      properties: {
        id,
        name: summary,
        kind: change.kind,
        sequence,
        note: comment,
        personKey,
        change: JSON.stringify(change),
      },
      targets: unique(targetsOf(change)),
    });
    await deriveAgain(run, change, documentIds);
    // Only now is it known whom a name stands for.
    const makesFact = change.kind === 'add_fact' || change.kind === 'edit_fact';
    if (makesFact && !(await run(cypher('corrections/facts'), { ids: [id] })).length) refuse(ONE_PERSON);
    return id;
  });
}

export function unknownCorrection(id: string): never {
  throw new LifepathsError('NOT_FOUND', `No correction has the id "${id}". List them with the corrections query.`);
}

/** Leaves the graph as if the correction had never been made. */
export function undoCorrection(graph: Graph, id: string): Promise<void> {
  return takeTurn(graph, async (run) => {
    type Removed = StoredCorrection & { documentIds: string[] };
    const [removed = unknownCorrection(id)] = await run<Removed>(cypher('corrections/remove'), { id });
    const change = parseCorrection(removed);
    await deriveAgain(run, change, removed.documentIds);
    if (change.kind === 'add_fact' && change.isCited) await removeDocuments(run, documentsOf(change));
  });
}
