import type { AnyFact } from '../domain/correction';
import { refuse } from '../domain/errors';
import type { PersonSpan, Span } from '../domain/facts';
import { digest } from '../domain/ids';
import { withoutQualifier } from '../domain/names';
import { CATEGORY_OF } from '../domain/taxonomy';
import { singleSpaced } from '../domain/text';
import { describeTime, toEdtf } from '../domain/time';
import type { Graph, Run } from '../graph/graph';
import { replaceDocuments } from '../graph/storeDocuments';
import { checkedText, MAX_NOTE_LENGTH } from './checks';
import { checkKind, choosePeople, namingOf, type FactRequest } from './factRequests';
import { describePlace, findPlace, type PlaceRequest } from './places';
import { readCorrected } from './readCorrected';
import { record, type Note } from './record';

/** Its evidence is either a quote from a document of the graph, or a citation of any other source. */
export interface NewFactRequest extends FactRequest {
  people: NonNullable<FactRequest['people']>;
  place: PlaceRequest;
  documentId?: string | null;
  quote?: string | null;
  source?: string | null;
}

/** Where the words stand in a stretch of text, however its lines are broken. */
function find(words: string, { text, start }: Omit<Span, 'end'>): Span | undefined {
  const pattern = singleSpaced(words)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replaceAll(' ', '\\s+');
  const match = new RegExp(`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, 'u').exec(text);
  return match ? { text: match[0], start: start + match.index, end: start + match.index + match[0].length } : undefined;
}

/** A citation becomes a document of its own, so that every fact is stated in one. */
async function evidenceFor(
  run: Run,
  request: NewFactRequest,
  sequence: number,
): Promise<{ documentId: string; evidence: Span }> {
  const { documentId, quote, source } = request;
  if (documentId && quote && !source) {
    const { text } = await readCorrected(run, documentId);
    const evidence = find(checkedText('quote', quote, MAX_NOTE_LENGTH), { text, start: 0 });
    return {
      documentId,
      evidence:
        evidence ??
        refuse(`The text of "${documentId}" does not hold that quote. Copy whole words from Document.text.`),
    };
  }
  if (!source || documentId || quote)
    refuse('A new fact needs evidence: either "documentId" and "quote", or "source".');
  const text = checkedText('source', source, MAX_NOTE_LENGTH);
  const id = `citation:${digest(sequence, text)}`;
  const extraction = { subject: null, events: [], interactions: [] };
  const title = singleSpaced(text).slice(0, 200);
  await replaceDocuments(run, [
    {
      id,
      kind: 'correction',
      title,
      text,
      source: 'correction',
      cleaned: false,
      modelVersion: 'none',
      digest: '',
      extraction,
    },
  ]);
  return { documentId: id, evidence: { text, start: 0, end: text.length } };
}

export function addFact(graph: Graph, request: NewFactRequest, note?: Note): Promise<string> {
  return record(graph, note, async (run, sequence) => {
    const { type, role, stance, time } = request;
    if (!type && !stance) refuse('Give a "type" for an activity, or a "stance" for an interaction.');
    checkKind(request, type ?? undefined);
    const [chosen, place] = [await choosePeople(run, request.people), await findPlace(run, request.place)];
    const { documentId, evidence } = await evidenceFor(run, request, sequence);
    // A span is empty unless the evidence has these very words.
    const spanOf = (words: string): Span =>
      find(words, evidence) ?? { text: '', start: evidence.start, end: evidence.start };
    const named = chosen.map((person) => namingOf(documentId, person));
    const people = named.map(({ naming }) => ({ ...spanOf(withoutQualifier(naming.name)), ...naming })) as [
      PersonSpan,
      PersonSpan,
    ];
    const fact: AnyFact = {
      ...(type
        ? { person: people[0], activity: type, category: CATEGORY_OF[type], role: role ?? undefined }
        : { people, stance: stance! }),
      time: time ? { ...spanOf(describeTime(time)), value: toEdtf(time) } : null,
      place: { ...spanOf(place.name), ...place, containers: [], resolvedBy: 'correction' },
      confidence: 1,
      evidence,
    };
    const what = [(type ?? stance!).replace('_', ' '), describePlace(place), ...(time ? [describeTime(time)] : [])];
    return {
      change: {
        kind: 'add_fact',
        anchors: [{ documentId, fact }],
        ties: named.flatMap(({ ties }) => ties),
        isCited: Boolean(request.source),
      },
      summary: `Add ${chosen.map(({ name }) => name).join(' and ')}: ${what.join(', ')}`,
    };
  });
}
