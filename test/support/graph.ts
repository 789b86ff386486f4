import { digest } from '../../src/domain/ids';
import { CATEGORY_OF } from '../../src/domain/taxonomy';
import { linkItems } from '../../src/graph/linkItems';
import { openGraph } from '../../src/graph/openGraph';
import { storeDocuments } from '../../src/graph/storeDocuments';
import { storeRedirects } from '../../src/graph/storeRedirects';
import { takeTurn } from '../../src/graph/takeTurn';
import { asJson } from '../../src/graph/values';
import { Gazetteer } from '../../src/places/gazetteer';
import { Geocoder } from '../../src/places/geocoder';

const gazetteer = new Gazetteer();

/** The scratch database, for one test file. */
export function useGraph() {
  const db = {
    graph: undefined,
    run: (query, parameters?) => db.graph.write((run) => run(query, parameters)),
    clear: () => db.run('MATCH (n) WHERE NOT n:Lifepaths DETACH DELETE n'),
    /** Leaves no node, constraint or index, as in a database that was never opened. */
    async makeNew() {
      await db.run('MATCH (n) DETACH DELETE n');
      for (const { name, owningConstraint } of await db.schema())
        await db.run(`DROP ${owningConstraint ? 'CONSTRAINT' : 'INDEX'} ${name}`);
    },
    schema: () =>
      db.run('SHOW INDEXES YIELD name, type, state, owningConstraint WHERE type <> "LOOKUP" RETURN * ORDER BY name'),
    store: (...documents) => storeDocuments(db.graph, documents),
    count: async (pattern) => (await db.run(`MATCH ${pattern} RETURN count(*) AS n`))[0].n,
    redirect: (from, to) => storeRedirects(db.graph, [{ from, to }]),
    /** Stores a bare Wikidata item, and joins it. */
    item: (id, properties) =>
      takeTurn(db.graph, async (run) => {
        await run('MERGE (item:WikidataItem {id: $id}) SET item = $item', {
          id,
          item: { id, name: id, ...properties },
        });
        await linkItems(run, [id]);
      }),
    /** Every node and relationship, in a form that compares across databases. */
    async snapshot() {
      const rows = await db.run(`
        MATCH (n) RETURN labels(n) AS what, CASE WHEN n:Correction THEN n {.*, createdAt: null} ELSE properties(n) END AS properties
        UNION ALL MATCH (a)-[r]->(b) RETURN [a.id, type(r), b.id] AS what, properties(r) AS properties`);
      return rows
        .map(({ what, properties }) => JSON.stringify([what, Object.entries(properties).sort()], asJson))
        .sort();
    },
  };
  beforeAll(async () => (db.graph = await openGraph(() => undefined)));
  afterAll(() => db.graph.close());
  return db;
}

/**
 * A document with chosen facts, so that graph tests do not depend on the model. A fact is
 * "who|time|place|type", where two people are joined by "+", and "Site, Town" gives a container.
 * `links` maps names to Wikipedia titles, and the other options describe the subject.
 */
export function documentOf(title, facts, { id = title, links = {}, ...subject } = {}) {
  const extraction = {
    subject: { name: title, aliases: [], born: null, died: null, ...subject },
    events: [],
    interactions: [],
  };
  const text = facts.join('\n');
  facts.forEach((line, index) => {
    const [who, time, where, type, confidence = '0.9'] = line.split('|');
    const span = (words) => {
      const start = facts.slice(0, index).join('\n').length + Number(index > 0) + line.indexOf(words);
      return { text: words, start, end: start + words.length, ...(links[words] && { link: links[words] }) };
    };
    const [place, ...containers] = where.split(', ').map(span);
    const people = who.split('+').map((name) => ({ ...span(name), name }));
    const fact = {
      time: time ? { ...span(time), value: time } : null,
      place: new Geocoder(gazetteer, []).locate(place, containers),
      confidence: Number(confidence),
      evidence: span(line),
    };
    if (people.length > 1) extraction.interactions.push({ ...fact, people, stance: type });
    else extraction.events.push({ ...fact, person: people[0], activity: type, category: CATEGORY_OF[type] });
  });
  return { id, title, text, source: 'test', cleaned: false, modelVersion: 'test', digest: digest(text), extraction };
}

/** A document of an imported table. A person named by a Wikidata id has that id. */
export function tableOf(scope, id, facts, links = {}) {
  const { extraction, ...document } = documentOf(id, facts, { links });
  for (const fact of [...extraction.events, ...extraction.interactions])
    for (const person of fact.people ?? [fact.person]) if (/^Q\d+$/.test(person.name)) person.wikidataId = person.name;
  return { ...document, kind: 'table', extraction: { ...extraction, subject: null, scope } };
}

/** A travelogue that visits these places in turn, in one year. */
export function travelogueOf(id, traveller, year, names) {
  const { extraction, ...document } = documentOf(
    id,
    names.map((name) => `${traveller}|${year}|${name}|movement`),
  );
  const places = extraction.events.map(({ place: { text, start, end, ...place } }) => ({
    ...place,
    entity: text,
    span: { text, start, end },
  }));
  const trip = {
    traveller,
    mentions: places.map(({ entity, span }) => ({ ...span, entity, status: 'visit' })),
    visits: places.map(({ entity }, at) => ({
      entity,
      parent: null,
      unknownTime: false,
      time: extraction.events[at].time,
    })),
    overlaps: [],
    places,
  };
  return { ...document, kind: 'travelogue', extraction: { subject: null, events: [], interactions: [], trip } };
}
