import { LifepathsError } from '../../domain/errors';
import { FIELDS, headersOf, squeezed, type Field, type Mapping } from './fields';

export interface LayoutOptions {
  column?: Mapping;
  /** It is a table of people, whatever its columns. */
  people?: boolean;
}

export interface Layout {
  kind: 'facts' | 'people';
  header: string[];
  columns: Partial<Record<Field, number>>;
  /** The other named columns: attributes in a table of people, and ignored in one of facts. */
  others: number[];
}

const PERSON: Field[] = ['person', 'lastName', 'wikipedia', 'wikidata'];
const PLACE: Field[] = ['place', 'town', 'latitude', 'region', 'country'];
// People have a state, a country or a type too, so those columns do not make a table one of facts.
const ONLY_FACTS: Field[] = ['place', 'latitude', 'time', 'year', 'person2'];
const OF_PEOPLE: Field[] = [...PERSON, 'firstName', 'start', 'end'];

function findColumns(header: string[], mapping: Mapping): Layout['columns'] {
  const keys = header.map(squeezed);
  const chosen = Object.values(mapping).map(squeezed);
  return Object.fromEntries(
    FIELDS.flatMap((field) => {
      const named = mapping[field];
      const wanted = named === undefined ? headersOf(field).filter((key) => !chosen.includes(key)) : [squeezed(named)];
      const found = wanted.find((key) => key && keys.includes(key));
      return found ? [[field, keys.indexOf(found)]] : [];
    }),
  );
}

/** How much these cells look like the header. 0 unless they name a column of people. */
export function headerScore(cells: string[], { column = {} }: LayoutOptions): number {
  const columns = findColumns(cells, column);
  return PERSON.some((field) => field in columns) ? Object.keys(columns).length : 0;
}

/** What the table is, and where each field stands. */
export function layoutOf(header: string[], { column = {}, people }: LayoutOptions): Layout {
  function refuse(problem: string): never {
    const names = header.filter(Boolean).join(', ').slice(0, 500);
    throw new LifepathsError('BAD_INPUT', `${problem}. Its columns are: ${names}`);
  }
  const found = findColumns(header, column);
  const has = (fields: Field[]): boolean => fields.some((field) => field in found);
  for (const [field, name] of Object.entries(column))
    if (name && !(field in found)) refuse(`has no column "${name}", which --column ${field} names`);
  if (!has(PERSON)) refuse('has no column of people. Name one with --column person=HEADER');

  const isFacts = !people && (has(ONLY_FACTS) || (has(PLACE) && header.some((name) => squeezed(name) === 'activity')));
  if (isFacts && !has(PLACE))
    refuse('has no column of places. Name one with --column place=HEADER, or say --people for a table of people');
  if (isFacts && has(['latitude']) !== has(['longitude']))
    refuse('has only one of latitude and longitude. Name both with --column latitude=HEADER --column longitude=HEADER');

  const used = Object.entries(found).filter(([field]) => isFacts || OF_PEOPLE.includes(field as Field));
  const keys = header.map(squeezed);
  for (const [, index] of used)
    if (keys.lastIndexOf(keys[index]!) !== index) refuse(`has two columns named "${header[index]}". Rename one`);
  const others = keys.flatMap((key, index) => (key && !used.some(([, at]) => at === index) ? index : []));
  return { kind: isFacts ? 'facts' : 'people', header, columns: Object.fromEntries(used), others };
}

/** Says how the columns were read, so that a wrong reading is seen at once. */
export function describeLayout({ kind, header, columns, others }: Layout): string {
  const used = Object.entries(columns).map(([field, index]) => `${field}=${header[index]}`);
  const rest = `; ${kind === 'people' ? 'attributes' : 'ignored'}: ${others.map((index) => header[index]).join(', ')}`;
  return `a table of ${kind}, with ${used.join(', ')}${others.length ? rest : ''}`;
}
