import { escapeUTF8 } from 'entities';
import { COLUMNS } from './columns';
import type { Cell } from './csv';
import type { ExportedRecord, FormatWriter } from './records';

const NODE_TYPES = {
  kind: 'string',
  wikidataId: 'string',
  wikipediaTitle: 'string',
  country: 'string',
  latitude: 'double',
  longitude: 'double',
};
const EDGE_TYPES = {
  record: 'string',
  time: 'string',
  startYear: 'integer',
  endYear: 'integer',
  place: 'string',
  activity: 'string',
  stance: 'string',
  confidence: 'double',
};

type Cells = Record<string, Cell>;
type Node = Cells & { id: string; name: string };

function attributes(cells: Cells): string {
  // XML cannot hold these characters, even escaped.
  const text = (cell: Cell): string => escapeUTF8(String(cell).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));
  return Object.entries(cells)
    .map(([name, cell]) => (cell === null || cell === undefined ? '' : ` ${name}="${text(cell)}"`))
    .join('');
}

function declarations(owner: 'node' | 'edge', types: Record<string, string>): string {
  const lines = Object.entries(types).map(([id, type]) => `<attribute${attributes({ id, title: id, type })}/>\n`);
  return `<attributes class="${owner}" mode="static">\n${lines.join('')}</attributes>\n`;
}

function element(tag: 'node' | 'edge', own: Cells, valueOf: (name: string) => Cell): string {
  const values = Object.keys(tag === 'node' ? NODE_TYPES : EDGE_TYPES).map((name) => {
    const value = valueOf(name) ?? undefined;
    return value === undefined ? '' : `<attvalue${attributes({ for: name, value })}/>`;
  });
  return `<${tag}${attributes(own)}><attvalues>${values.join('')}</attvalues></${tag}>\n`;
}

function nodesOf({ record, people, place }: ExportedRecord): Node[] {
  const who = record === 'visit' ? [] : people.map((person) => ({ ...person, kind: 'person' }));
  return record === 'interaction' ? who : [...who, { ...place, container: null }];
}

/** An interaction joins its people, an event its person and place, and a visit its place and the next one. */
export const writeGexf: FormatWriter = async (records, write, kinds) => {
  const direction = kinds.every((kind) => kind === 'visits') ? 'directed' : 'undirected';
  await write(
    '<?xml version="1.0" encoding="UTF-8"?>\n<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n' +
      `<graph defaultedgetype="${direction}" mode="dynamic" timeformat="double">\n` +
      `${declarations('node', NODE_TYPES)}${declarations('edge', EDGE_TYPES)}<nodes>\n`,
  );
  // All nodes must come before any edge, so the records are read twice.
  const written = new Set<string | undefined>();
  await records(async (record) => {
    for (const node of nodesOf(record)) {
      if (written.has(node.id)) continue;
      written.add(node.id);
      await write(element('node', { id: node.id, label: node.name }, (name) => node[name]));
    }
  });
  await write('</nodes>\n<edges>\n');
  await records(async (record) => {
    const [source, target = record.visit?.next?.placeId] = nodesOf(record).map(({ id }): string | undefined => id);
    if (!written.has(source) || !written.has(target)) return;
    const own = { id: record.id, source, target, start: record.startYear, end: record.endYear };
    await write(element('edge', own, (name) => COLUMNS[name]!(record)));
  });
  await write('</edges>\n</graph>\n</gexf>\n');
};
