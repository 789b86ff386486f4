import { LRUCache } from 'lru-cache';
import { DataFactory, Writer, type BlankNode, type Literal, type NamedNode } from 'n3';
import { urlOfTitle } from '../sources/wikipedia/titles';
import type { ExportedPerson, ExportedPlace, ExportedRecord, FormatWriter } from './records';

const PREFIXES = {
  lp: 'urn:lifepaths:term:',
  schema: 'http://schema.org/',
  wd: 'http://www.wikidata.org/entity/',
  owl: 'http://www.w3.org/2002/07/owl#',
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
  edtf: 'http://id.loc.gov/datatypes/edtf/',
};
const CLASSES = { event: 'lp:Activity', interaction: 'lp:Interaction', visit: 'lp:Visit' } as const;

type Name = `${keyof typeof PREFIXES}:${string}`;
type Value = NamedNode | BlankNode | Literal | string | null | undefined;
type Statements = [predicate: Name, value: Value][];

function term(name: Name): NamedNode {
  const [prefix, local] = name.split(':') as [keyof typeof PREFIXES, string];
  return DataFactory.namedNode(PREFIXES[prefix] + local);
}

function own(id: string | null | undefined): NamedNode | undefined {
  return id ? DataFactory.namedNode(`urn:lifepaths:${encodeURIComponent(id).replaceAll('%3A', ':')}`) : undefined;
}

function typed(value: string | number | boolean | null | undefined, type: Name): Literal | undefined {
  return value === null || value === undefined ? undefined : DataFactory.literal(String(value), term(type));
}

function item(wikidataId: string | null): NamedNode | undefined {
  return /^Q\d+$/.test(wikidataId ?? '') ? term(`wd:${wikidataId}`) : undefined;
}

function point({ latitude, longitude }: ExportedPlace | ExportedRecord): Statements {
  return [
    ['schema:latitude', typed(latitude, 'xsd:double')],
    ['schema:longitude', typed(longitude, 'xsd:double')],
  ];
}

function aboutPerson({ name, wikipediaTitle, wikidataId }: ExportedPerson): Statements {
  return [
    ['rdf:type', term('schema:Person')],
    ['schema:name', name],
    ['owl:sameAs', item(wikidataId)],
    ['schema:sameAs', wikipediaTitle && DataFactory.namedNode(urlOfTitle(wikipediaTitle))],
  ];
}

function aboutPlace(place: ExportedPlace): Statements {
  const { name, country, container, geonamesId, wikidataId } = place;
  return [
    ['rdf:type', term('schema:Place')],
    ['schema:name', name],
    ['lp:country', country],
    ...point(place),
    ['schema:containedInPlace', own(container?.id)],
    ['owl:sameAs', item(wikidataId)],
    ['owl:sameAs', geonamesId ? DataFactory.namedNode(`https://sws.geonames.org/${geonamesId}/`) : undefined],
  ];
}

function aboutRecord(record: ExportedRecord): Statements {
  const { people, place, time, visit } = record;
  return [
    ['rdf:type', term('schema:Event')],
    ['rdf:type', term(CLASSES[record.record])],
    ...people.map(({ id }): Statements[number] => ['schema:attendee', own(id)]),
    ['schema:location', own(place.id)],
    ['lp:time', typed(time, 'edtf:EDTF')],
    ['lp:startYear', typed(record.startYear, 'xsd:integer')],
    ['lp:endYear', typed(record.endYear, 'xsd:integer')],
    ['lp:timeInferred', typed(record.timeInferred || null, 'xsd:boolean')],
    ['lp:activity', record.activity],
    ['lp:role', record.role],
    ['lp:stance', record.stance],
    ['lp:confidence', typed(record.confidence, 'xsd:double')],
    ['lp:sequence', typed(visit?.sequence, 'xsd:integer')],
    ['schema:superEvent', own(visit?.parentId)],
    ['lp:next', own(visit?.next?.id)],
  ];
}

/** Turtle. People and places keep IRIs of their own, and are `owl:sameAs` their Wikidata items. */
export const writeRdf: FormatWriter = async (records, write) => {
  let pending = '';
  const output = {
    write(text: string, _encoding: string, done?: () => void): void {
      pending += text;
      done?.();
    },
  };
  const writer = new Writer(output, { prefixes: PREFIXES, end: false });
  const flush = (): Promise<void> => {
    const text = pending;
    pending = '';
    return write(text);
  };
  const pairsOf = (statements: Statements): { predicate: NamedNode; object: NamedNode | BlankNode | Literal }[] =>
    statements.flatMap(([name, value]) =>
      value ? { predicate: term(name), object: typeof value === 'string' ? DataFactory.literal(value) : value } : [],
    );
  const state = (id: string, statements: Statements): void => {
    const subject = own(id)!;
    for (const { predicate, object } of pairsOf(statements)) writer.addQuad(subject, predicate, object);
  };
  // A triple written twice counts once, so it does no harm to forget.
  const described = new LRUCache<string, true>({ max: 100_000 });
  const describe = (id: string, statements: () => Statements): void => {
    if (!described.get(id)) state(id, statements());
    described.set(id, true);
  };

  await records((record) => {
    const { people, place } = record;
    for (const person of people) describe(person.id, () => aboutPerson(person));
    describe(place.id, () => aboutPlace(place));
    const evidence = record.evidence.map(({ document, url, sentence }): Statements[number] => [
      'lp:statedIn',
      writer.blank(
        pairsOf([
          ['schema:name', document],
          ['schema:url', url],
          ['schema:text', sentence],
        ]),
      ),
    ]);
    state(record.id, [...aboutRecord(record), ...evidence]);
    return flush();
  });
  writer.end();
  await flush();
};
