import { unique } from '../domain/collections';
import { LifepathsError } from '../domain/errors';
import { compareText } from '../domain/ids';
import { fold } from '../domain/names';
import type { ActivityType, Stance } from '../domain/taxonomy';
import { LONGEST_LIFE } from '../domain/time';
import { cypher, type FactLabel } from '../graph/cypherFiles';
import type { Graph } from '../graph/graph';
import type { RecordKind } from './formats';
import type { ExportedRecord, Records } from './records';

export interface ExportFilter {
  person?: string[];
  place?: string[];
  from?: number;
  to?: number;
  activity?: ActivityType[];
  stance?: Stance[];
  minConfidence?: number;
}

const RECORD_OF = { events: 'event', interactions: 'interaction', visits: 'visit' } as const;

/** A name stands for all that bear it. */
async function idsOf(graph: Graph, what: 'person' | 'place', texts: string[] | undefined): Promise<string[] | null> {
  if (!texts) return null;
  const query = cypher(what === 'person' ? 'export/findPeople' : 'export/findPlaces');
  const found = texts.map(async (text) => {
    const rows = await graph.read<{ id: string }>(query, { text, folded: fold(text) || null });
    if (!rows.length) throw new LifepathsError('NOT_FOUND', `The graph has no ${what} "${text}".`);
    return rows.map(({ id }) => id);
  });
  return unique((await Promise.all(found)).flat()).sort(compareText);
}

export async function readRecords(graph: Graph, kinds: RecordKind[], filter: ExportFilter): Promise<Records> {
  const { from = null, to = null, minConfidence = 0 } = filter;
  const personIds = await idsOf(graph, 'person', filter.person);
  const placeIds = await idsOf(graph, 'place', filter.place);
  const people = personIds ? 'namedPeople' : placeIds ? 'peopleAtPlaces' : 'everyone';
  const queryOf = (parts: string[], label?: FactLabel): string =>
    [...parts, 'records'].map((part) => cypher(`export/${part}`, label)).join('');
  const queries = {
    events: queryOf([people, 'facts'], 'Activity'),
    interactions: queryOf([people, 'facts'], 'Interaction'),
    visits: queryOf(['visits']),
  };

  return async (onRecord) => {
    for (const kind of kinds) {
      const labels = (kind === 'events' ? filter.activity : filter.stance) ?? null;
      await graph.stream(
        queries[kind],
        { personIds, placeIds, from, to, minConfidence, labels, longestLife: LONGEST_LIFE },
        (row) => {
          const record = { record: RECORD_OF[kind], ...row } as ExportedRecord;
          record.evidence.sort(
            (a, b) =>
              b.confidence! - a.confidence! ||
              compareText(`${a.documentId} ${a.sentence}`, `${b.documentId} ${b.sentence}`),
          );
          return onRecord(record);
        },
      );
    }
  };
}
