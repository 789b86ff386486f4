import DataLoader from 'dataloader';
import { LifepathsError } from '../domain/errors';
import { labelOf, type FactLabel } from '../graph/cypherFiles';
import type { Graph, Parameters } from '../graph/graph';
import type { Connection } from '../schema/connections';
import type { Document } from '../schema/Document';
import type { Activity, Interaction } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Place } from '../schema/Place';
import { BatchedReads } from './batchedReads';
import { columnsOf, toFact, type FactValues } from './factColumns';
import { filterParameters, type FactFilter } from './factFilter';
import { pageParameters, toConnection } from './paging';
import { readQuery, type Parts } from './readQuery';
import type { Selection } from './selection';

interface Facts {
  Activity: Activity;
  Interaction: Interaction;
}

export function notFound(kind: 'person' | 'place' | 'document', id: string): never {
  const list = kind === 'person' ? 'people' : `${kind}s`;
  throw new LifepathsError('NOT_FOUND', `No ${kind} has the id "${id}". Find ids with ${list}(search: ...).`);
}

/** The reads of one request. All that is asked for at one level of a query becomes one Cypher query. */
export class Loaders {
  private readonly loaders = new Map<string, DataLoader<string, unknown>>();

  /** `reads` may be shared with other requests. */
  constructor(
    readonly graph: Pick<Graph, 'read'>,
    private readonly reads = new BatchedReads(graph),
  ) {}

  person(id: string): Promise<Person | undefined> {
    return this.value(id, 'read/showPeople');
  }

  async knownPerson(id: string): Promise<Person> {
    return (await this.person(id)) ?? notFound('person', id);
  }

  place(id: string): Promise<Place | undefined> {
    return this.value(id, 'read/showPlaces');
  }

  document(id: string): Promise<Document | undefined> {
    return this.value(id, 'read/showDocuments');
  }

  async fact(id: string, selection: Selection): Promise<Activity | Interaction | undefined> {
    const [label, columns] = [labelOf(id), columnsOf(selection)];
    const values = await this.value<FactValues>(id, 'read/showFacts', label, { columns });
    return values && toFact(columns, values);
  }

  async facts<Label extends FactLabel>(
    label: Label,
    personId: string,
    filter: FactFilter,
    selection: Selection,
  ): Promise<Connection<Facts[Label]>> {
    const list = label === 'Activity' ? 'trajectory' : 'interactions';
    const [filtered, columns] = [filterParameters(filter), columnsOf(selection)];
    const parameters = { ...filtered, ...pageParameters(filter, list), columns };
    const rows = await this.value<[number, FactValues][]>(personId, 'read/factsOfPeople', label, parameters);
    const items = (rows ?? notFound('person', personId)).map(([key, fact]) => ({ key, node: toFact(columns, fact) }));
    const total = async (): Promise<number> =>
      (await this.value<number>(personId, 'read/countFactsOfPeople', label, filtered)) ?? 0;
    return toConnection({ items, total }, filter.first, list);
  }

  async containers(placeId: string): Promise<Place[]> {
    return (await this.value<Place[]>(placeId, 'read/containers')) ?? [];
  }

  /** The row with this id, from a query that takes `$ids`. Calls with equal parameters share a batch. */
  load<Row>(id: string, name: string, label?: FactLabel, parameters: Parameters = {}): Promise<Row | undefined> {
    const key = JSON.stringify([name, label, parameters]);
    let loader = this.loaders.get(key);
    if (!loader) {
      loader = new DataLoader((ids) => this.reads.read(key, readQuery(name, label), parameters, ids));
      this.loaders.set(key, loader);
    }
    return loader.load(id) as Promise<Row | undefined>;
  }

  /** Like `load`, for a query that returns `id` and `value`. */
  async value<Value>(...request: [string, string, FactLabel?, Parameters?]): Promise<Value | undefined> {
    return (await this.load<{ value: Value }>(...request))?.value;
  }

  /** The rows of a query that is not batched. */
  read<Row>(name: string, parameters?: Parameters, parts?: Parts): Promise<Row[]> {
    return this.graph.read(readQuery(name, undefined, parts), parameters);
  }

  /** For a query that returns one `total`. */
  async count(name: string, parameters?: Parameters, parts?: Parts): Promise<number> {
    return (await this.read<{ total: number }>(name, parameters, parts))[0]!.total;
  }

  /** Forgets all that was read, since a change may have outdated it. */
  clear(): void {
    this.loaders.clear();
  }
}
