import DataLoader from 'dataloader';
import { byId } from '../domain/collections';
import { LifepathsError } from '../domain/errors';
import type { FactLabel } from '../graph/cypherFiles';
import type { Graph, Parameters } from '../graph/graph';
import type { Connection } from '../schema/connections';
import type { Document } from '../schema/Document';
import type { Activity, Interaction } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Place } from '../schema/Place';
import { filterParameters, type FactFilter } from './factFilter';
import { pageParameters, toConnection, type Page } from './paging';
import { readQuery, type Parts } from './readQuery';
import { EVERYTHING } from './wants';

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

  constructor(readonly graph: Pick<Graph, 'read'>) {}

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

  fact(id: string, wants = EVERYTHING): Promise<Activity | Interaction | undefined> {
    return this.value(id, 'read/showFacts', id.startsWith('activity:') ? 'Activity' : 'Interaction', { wants });
  }

  async facts<Label extends FactLabel>(
    label: Label,
    personId: string,
    filter: FactFilter,
    wants = EVERYTHING,
  ): Promise<Connection<Facts[Label]>> {
    const list = label === 'Activity' ? 'trajectory' : 'interactions';
    const parameters = { ...filterParameters(filter), ...pageParameters(filter, list), wants };
    const page = await this.load<Page<Facts[Label]>>(personId, 'read/factsOfPeople', label, parameters);
    return toConnection(page ?? notFound('person', personId), filter.first, list);
  }

  async containers(placeId: string): Promise<Place[]> {
    return (await this.value<Place[]>(placeId, 'read/containers')) ?? [];
  }

  /** The row with this id, from a query that takes `$ids`. Calls with equal parameters share a batch. */
  load<Row>(id: string, name: string, label?: FactLabel, parameters: Parameters = {}): Promise<Row | undefined> {
    const key = JSON.stringify([name, label, parameters]);
    let loader = this.loaders.get(key);
    if (!loader) {
      loader = new DataLoader(async (ids: readonly string[]) => {
        const rows = byId(await this.graph.read<{ id: string }>(readQuery(name, label), { ...parameters, ids }));
        return ids.map((wanted) => rows.get(wanted));
      });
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
