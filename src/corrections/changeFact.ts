import { groupBy } from '../domain/collections';
import type { Anchor, FactEdit } from '../domain/correction';
import { refuse } from '../domain/errors';
import { compareText } from '../domain/ids';
import { mergeKey } from '../domain/mergeTellings';
import { peopleIn, peopleOf, tellingOf } from '../domain/tellings';
import { describeTime, toEdtf } from '../domain/time';
import { labelOf } from '../graph/cypherFiles';
import { forRows } from '../graph/forRows';
import type { Graph, Run } from '../graph/graph';
import type { StoredFact } from '../graph/readFacts';
import { unknown } from './checks';
import { checkKind, choosePeople, namingOf, type FactRequest } from './factRequests';
import { describePlace, findPlace } from './places';
import { readCorrected } from './readCorrected';
import { record, type Note } from './record';

interface FoundFact extends StoredFact {
  /** Each telling as it was extracted, with the ids of the people who stand in it now. */
  anchors: (Anchor & { personIds: string[] })[];
}

async function findFact(run: Run, id: string): Promise<FoundFact> {
  const label = labelOf(id);
  const [stored = unknown('fact', id)] = await forRows<StoredFact>(run, 'read/storedFacts', [id], label);
  const anchors: FoundFact['anchors'] = [];
  for (const [documentId, tellings] of groupBy(stored.tellings, (telling) => telling.documentId)) {
    const { readings, idOf } = await readCorrected(run, documentId);
    for (const { original, fact } of readings) {
      const told = tellingOf(fact, { id: documentId, modelVersion: '', aboutId: undefined }, idOf);
      if (tellings.some((telling) => mergeKey(telling) === mergeKey(told) && telling.edtf === told.edtf))
        anchors.push({ documentId, fact: original, personIds: peopleOf(fact).map(idOf) });
    }
  }
  if (!anchors.length) refuse(`No document tells "${stored.name}" any more. Ingest its document again first.`);
  return { ...stored, anchors: anchors.sort((a, b) => compareText(a.documentId, b.documentId)) };
}

/** Takes a fact out of the graph, with every telling that it has now. */
export function rejectFact(graph: Graph, id: string, note?: Note): Promise<string> {
  return record(graph, note, async (run) => {
    const { name, anchors } = await findFact(run, id);
    const change = {
      kind: 'reject_fact',
      anchors: anchors.map(({ documentId, fact }) => ({ documentId, fact })),
    } as const;
    return { change, summary: `Reject ${name}` };
  });
}

export function editFact(graph: Graph, id: string, request: FactRequest, note?: Note): Promise<string> {
  return record(graph, note, async (run) => {
    const { name, anchors, tellings } = await findFact(run, id);
    const { type, role, stance, time } = request;
    checkKind(request, tellings[0]!.type && (type ?? tellings[0]!.type));
    const edit: FactEdit = {
      activity: type && type !== tellings[0]!.type ? type : undefined,
      role,
      stance: stance ?? undefined,
      edtf: time && toEdtf(time),
      place: request.place ? await findPlace(run, request.place) : undefined,
    };
    const [present, chosen] = [peopleIn(tellings[0]!), await choosePeople(run, request.people ?? [])];
    const leaving = present.filter((personId) => !chosen.some((person) => person.id === personId));
    const coming = chosen.filter((person) => !present.includes(person.id ?? ''));

    const values = [
      ...chosen.map((person) => person.name),
      ...[type, role === null ? 'no role' : role, stance].map((value) => value?.replace('_', ' ')),
      edit.place && describePlace(edit.place),
      time === null ? 'no time' : time && describeTime(time),
    ].filter(Boolean);
    if (!values.length) refuse('"changes" is empty. Give the fields that are to change.');
    const renamed = anchors.map(({ personIds, ...anchor }) => {
      const people = personIds.map((personId) => coming[leaving.indexOf(personId)]);
      return { anchor, people: people.map((person) => person && namingOf(anchor.documentId, person)) };
    });
    return {
      change: {
        kind: 'edit_fact',
        edit,
        anchors: renamed.map(({ anchor, people }) => ({ ...anchor, people: people.map((one) => one?.naming ?? null) })),
        ties: renamed.flatMap(({ people }) => people.flatMap((one) => one?.ties ?? [])),
      },
      summary: `Edit ${name} to ${values.join('; ')}`,
    };
  });
}
