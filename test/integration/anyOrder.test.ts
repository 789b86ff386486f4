import fc from 'fast-check';
import * as corrections from '../../src/corrections';
import { LifepathsError } from '../../src/domain/errors';
import { parseEdtf } from '../../src/domain/time';
import { deleteDocuments } from '../../src/graph/storeDocuments';
import { documentOf, tableOf, travelogueOf, useGraph } from '../support/graph';

const db = useGraph();
const settings = { seed: 1, numRuns: 8, endOnFailure: true };

const { constantFrom: oneOf } = fc;
const name = oneOf('Ada Marr', 'Tom Holt', 'Eva Finch');
const title = oneOf('A', 'B', 'C');
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const time = oneOf('', '1900', '1900-05', '1899/1902', '1900/..', '../1901', '1700', '1920');
const place = oneOf('Leeds', 'Paris', 'Old Mill, Leeds', 'old mill, Leeds', 'Norway');
const confidence = oneOf('0.7', '0.9');
const fact = fc
  .oneof(
    fc.tuple(fc.oneof(name, name, oneOf('Q1')), time, place, oneOf('career', 'death', 'settlement'), confidence),
    fc.tuple(
      oneOf('Ada Marr+Tom Holt', 'Eva Finch+Ada Marr'),
      time,
      place,
      oneOf('neutral', 'adversarial'),
      confidence,
    ),
  )
  .map((parts) => parts.join('|'));
const facts = fc.array(fact, { minLength: 2, maxLength: 6 });
const id = oneOf('a', 'b', 'c', 'd');
const links = fc.record({
  'Ada Marr': maybe(title),
  'Tom Holt': maybe(title),
  'Old Mill': maybe(oneOf('Old Mill', 'Old Mill, Leeds')),
});
const subject = fc.record({
  id,
  links,
  died: oneOf(null, '1720', '1950'),
  wikipediaTitle: maybe(title),
  wikidataId: maybe(oneOf('Q1', 'Q2')),
});
const biography = fc.tuple(name, facts, subject).map((parts) => documentOf(...parts));
const document = fc.oneof(
  { weight: 4, arbitrary: biography },
  fc.tuple(oneOf('table'), id, facts, links).map((parts) => tableOf(...parts)),
  fc.tuple(id, name, time, fc.uniqueArray(place, { minLength: 1 })).map((parts) => travelogueOf(...parts)),
);

/** Each write replaces the earlier ones of the same `what`. */
const write = fc.oneof(
  { weight: 4, arbitrary: document.map((document) => ({ what: document.id, document })) },
  fc
    .tuple(oneOf('A', 'B', 'Old Mill'), title)
    .filter(([from, to]) => from !== to)
    .map((redirect) => ({ what: redirect[0], redirect })),
  fc
    .tuple(
      oneOf('Q1', 'Q2', 'Q20'),
      fc.record({ wikipediaTitle: maybe(oneOf('A', 'B', 'Old Mill')), geonamesId: maybe(oneOf(2988507)) }),
    )
    .map((item) => ({ what: item[0], item })),
);
const writes = fc.array(write, { minLength: 5, maxLength: 10 });

const perform = ({ document, redirect, item }) =>
  document ? db.store(document) : redirect ? db.redirect(...redirect) : db.item(...item);
const lastOf = (versions) => [...new Map(versions.map((version) => [version.what, version])).values()];
async function inTurn(versions) {
  for (const version of versions) await perform(version);
}
/** All else first, and then the documents in one batch. */
async function atOnce(versions) {
  await inTurn(versions.filter(({ document }) => !document));
  await db.store(...versions.flatMap(({ document }) => document ?? []));
}
const after = (work) => db.clear().then(work).then(db.snapshot);

test('the graph depends only on the final documents, redirects and items, not on order, batching or concurrency', async () => {
  const property = fc.asyncProperty(writes, async (versions) => {
    const final = lastOf(versions);
    const expected = await after(() => atOnce(final));
    expect(await after(() => inTurn(versions))).toEqual(expected);
    expect(await after(() => Promise.all(final.toReversed().map(perform)))).toEqual(expected);
  });
  await fc.assert(property, settings);
});

/** Makes a correction of whatever the graph holds. Returns nothing if it is refused. */
async function correct([kind, ...picks]) {
  const pick = async (pattern, at, person?) => {
    const rows = await db.run(`MATCH ${pattern} RETURN DISTINCT n.id AS id ORDER BY id`, { person });
    return rows[picks[at] % rows.length]?.id ?? 'none';
  };
  const { graph } = db;
  const [fact, person, other] = [
    await pick('(n:Activity|Interaction)', 0),
    await pick('(n:Person)', 0),
    await pick('(n:Person)', 1),
  ];
  const documentId = await pick('({id: $person})-->()-[:STATED_IN]->(n)', 1, person);
  const [placeId, to] = [await pick('()-[:AT]->(n)', 0), { name: picks[1] % 2 ? 'Paris' : 'Oslo' }];
  const requests = {
    reject: () => corrections.rejectFact(graph, fact),
    edit: () => corrections.editFact(graph, fact, { time: parseEdtf('1901'), place: to }),
    reassign: async () => corrections.editFact(graph, await pick('(n:Activity)', 0), { people: [{ id: other }] }),
    add: () =>
      corrections.addFact(graph, {
        people: [{ id: person }, { id: other }],
        stance: 'neutral',
        place: to,
        source: 'A letter',
      }),
    merge: () => corrections.mergePeople(graph, person, other),
    split: () => corrections.splitPerson(graph, person, [documentId]),
    fix: () => corrections.fixPlace(graph, placeId, to, picks[1] % 3 ? undefined : documentId),
  };
  return requests[kind]().catch((error) => {
    if (!(error instanceof LifepathsError)) throw error;
  });
}

test('corrections hold whenever their documents arrive, and undoing them leaves no trace', async () => {
  const correction = fc.tuple(
    oneOf('reject', 'edit', 'reassign', 'add', 'merge', 'split', 'fix'),
    fc.nat(20),
    fc.nat(20),
  );
  let total = 0;
  const property = fc.asyncProperty(
    writes,
    fc.array(correction, { minLength: 3, maxLength: 6 }),
    fc.array(write, { maxLength: 2 }),
    async (first, requests, later) => {
      const final = lastOf([...first, ...later]);
      const uncorrected = await after(() => atOnce(final));
      await after(() => atOnce(lastOf(first)));
      const made = [];
      for (const request of requests) made.push(await correct(request));
      await inTurn(later);
      const corrected = await db.snapshot();

      const documents = final.filter(({ document }) => document);
      await deleteDocuments(
        db.graph,
        documents.map(({ what }) => what),
      );
      await inTurn(documents.toReversed());
      expect(await db.snapshot()).toEqual(corrected);
      for (const id of made.filter(Boolean)) await corrections.undoCorrection(db.graph, id);
      expect(await db.snapshot()).toEqual(uncorrected);
      total += made.filter(Boolean).length;
    },
  );
  await fc.assert(property, settings);
  expect(total).toBeGreaterThan(settings.numRuns);
});
