import { rejects } from 'node:assert';
import { lifepaths } from '../command';
import { questions, type Question } from '../graph/questions';
import { range } from '../inputs/random';
import { measure, timeEach } from '../report';
import { withService, type Ask } from '../service';
import { sized } from '../settings';
import { scratch } from '../workspace';
import { useGeneratedGraph } from './generate';

const REQUESTS = 60;
const FACT = 'time { edtf } place { name latitude longitude } evidence { sentence { text } }';
const NESTED = 'interactions(first: 1000) { nodes { people { trajectory(first: 1000) { nodes { id } } } } }';
const TYPES: Record<string, string> = { name: 'String', placeName: 'String', from: 'Edtf', to: 'Edtf' };

const QUERIES: Record<string, string> = {
  service: 'service { version }',
  totals: 'totals { people activities interactions places years { first last } }',
  person: 'person(id: $personId) { name born factCount documents { name } }',
  'people by search': 'people(search: $name, first: 10) { nodes { id name } }',
  'people by facts': 'people(orderBy: FACTS, first: 20) { nodes { name factCount } }',
  '100 lives': `people { nodes { trajectory { nodes { type ${FACT} } } } }`,
  place: 'place(id: $placeId) { name factCount within { name } }',
  'places by search': 'places(search: $placeName, first: 10) { nodes { id name } }',
  document: 'document(id: $documentId) { text subject { name } }',
  'documents by search': 'documents(search: $name, first: 10) { nodes { id name } }',
  activity: `activity(id: $activityId) { type ${FACT} }`,
  interaction: `interaction(id: $interactionId) { stance ${FACT} }`,
  'presence with its count': 'presence(placeId: $placeId, from: $from, to: $to) { totalCount nodes { id } }',
  'presence with stays': 'presence(placeId: $placeId, from: $from, to: $to, includeInferred: true) { nodes { id } }',
  'presence near':
    'presence(near: { latitude: 48.85, longitude: 2.35, km: 50 }, from: $from, to: $to) { nodes { id } }',
  crossings: 'crossings(personId: $personId) { nodes { kind person { name } } }',
  network: 'network(personId: $personId, depth: 2) { members { person { name } } links { count } }',
  'network of the best connected': 'network { members { person { name } } links { count } }',
  chain: 'chain(fromPersonId: $personId, toPersonId: $otherId) { people { name } }',
  nextPlaces: 'nextPlaces(placeId: $placeId) { place { name } lives }',
  corrections: 'corrections { nodes { summary } }',
};
/** A slow query gets fewer runs. */
const BUDGET_MS = 10_000;

/** Declares the variables that the fields use. */
function operation(fields: string): string {
  const declared = [...fields.matchAll(/\$(\w+)/g)].map(([, name]) => `$${name}: ${TYPES[name!] ?? 'ID'}!`);
  return `query ${declared.length ? `(${declared.join()})` : ''} { ${fields} }`;
}

type Ids = Record<'activityId' | 'interactionId', string>;

export async function withFactIds(ask: Ask, question: Question): Promise<Question & Ids> {
  const first = (list: string): string => `${list}(first: 1) { nodes { id } }`;
  const { person } = await ask<{ person: Record<'trajectory' | 'interactions', { nodes: { id: string }[] }> }>(
    operation(`person(id: $subjectId) { ${first('trajectory')} ${first('interactions')} }`),
    question,
  );
  return { ...question, activityId: person.trajectory.nodes[0]!.id, interactionId: person.interactions.nodes[0]!.id };
}

/** Every other read of the generated graph. `latency` has the three main ones, and `travelogues` those of trips. */
export async function queries(): Promise<void> {
  const graph = await useGeneratedGraph();
  const drawn = questions(graph, 'interactions', 1 + sized(REQUESTS), 'queries');
  await withService(async (ask) => {
    const asked: object[] = [];
    for (const [index, question] of drawn.entries())
      asked.push({ ...(await withFactIds(ask, question)), otherId: drawn.at(index - 1)!.personId });
    for (const [name, fields] of Object.entries(QUERIES))
      await measure(`GraphQL ${name}`, async () => {
        const run = (variables: object): Promise<unknown> => ask(operation(fields), variables);
        const { maxMs: firstMs } = await timeEach(asked.slice(0, 1), run);
        return { firstMs, ...(await timeEach(asked.slice(1, 1 + Math.ceil(BUDGET_MS / firstMs)), run)) };
      });
    await measure('GraphQL refusal of an oversized query', () =>
      timeEach(range(20), (index) =>
        rejects(ask(`{ people(first: ${1000 - index}) { nodes { ${NESTED} } } }`), /TOO_LARGE/),
      ),
    );
  });
  const { name, placeId, from, to } = drawn[0]!;
  await measure('cypher, a count', () => lifepaths(['cypher', 'MATCH (a:Activity) RETURN count(a)']));
  await measure('export of one person', () => lifepaths(['export', '--person', name, '-o', scratch('person.csv')]));
  await measure('export of a place in a period', () =>
    lifepaths(['export', '--place', placeId, '--from', from, '--to', to, '-o', scratch('place.csv')]),
  );
}
