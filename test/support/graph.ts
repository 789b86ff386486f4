import { digest } from '../../src/domain/ids';
import { CATEGORY_OF } from '../../src/domain/taxonomy';
import { openGraph } from '../../src/graph/openGraph';
import { storeDocuments } from '../../src/graph/storeDocuments';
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
    store: (...documents) => storeDocuments(db.graph, documents),
    /** Every node and relationship, in a form that compares across databases. */
    async snapshot() {
      const rows = await db.run(`
        MATCH (n) RETURN labels(n) AS what, properties(n) AS properties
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
 */
export function documentOf(title, facts, { id = title, born = null, died = null } = {}) {
  const extraction = { subject: { name: title, aliases: [], born, died }, events: [], interactions: [] };
  const text = facts.join('\n');
  facts.forEach((line, index) => {
    const [who, time, where, type, confidence = '0.9'] = line.split('|');
    const span = (words) => {
      const start = facts.slice(0, index).join('\n').length + Number(index > 0) + line.indexOf(words);
      return { text: words, start, end: start + words.length };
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
