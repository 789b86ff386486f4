import DataLoader from 'dataloader';
import { byId } from '../domain/collections';
import { LifepathsError } from '../domain/errors';
import { foldedWords } from '../domain/names';
import { cypher, type FactLabel } from '../graph/cypherFiles';
import type { Graph, Parameters } from '../graph/graph';
import type { PageArguments } from '../schema/arguments';
import type { Connection } from '../schema/connections';
import type { Evidence } from '../schema/Evidence';
import type { Activity, Interaction } from '../schema/facts';
import type { Person } from '../schema/Person';
import type { Place } from '../schema/Place';
import { filterParameters, type FactFilter } from './factFilter';
import { pageParameters, toConnection, type Page } from './paging';

interface Facts {
  Activity: Activity;
  Interaction: Interaction;
}

/** The reads of one request. All that is asked for at one level of a query becomes one Cypher query. */
export class Loaders {
  private readonly loaders = new Map<string, DataLoader<string, unknown>>();

  constructor(readonly graph: Pick<Graph, 'read'>) {}

  person(id: string): Promise<Person | undefined> {
    return this.load(id, 'read/peopleById');
  }

  async people(search: string, page: PageArguments): Promise<Connection<Person>> {
    const words = foldedWords(search).sort((a, b) => b.length - a.length);
    // A search of only punctuation matches nobody, while no search at all lists everyone.
    const longest = words[0] ?? search.trim();
    const [found] = await this.graph.read<Page<Person>>(cypher('read/searchPeople'), {
      longest,
      words,
      ...pageParameters(page, 'people'),
    });
    return toConnection(found!, page.first, 'people');
  }

  async facts<Label extends FactLabel>(
    label: Label,
    personId: string,
    filter: FactFilter,
  ): Promise<Connection<Facts[Label]>> {
    const list = label === 'Activity' ? 'trajectory' : 'interactions';
    const parameters = { ...filterParameters(filter), ...pageParameters(filter, list) };
    const page = await this.load<Page<Facts[Label]>>(personId, 'read/factsOfPeople', label, parameters);
    if (!page)
      throw new LifepathsError('NOT_FOUND', `No person has the id "${personId}". Find ids with people(search: ...).`);
    return toConnection(page, filter.first, list);
  }

  async evidence(label: FactLabel, factId: string): Promise<Evidence[]> {
    return (await this.load<{ evidence: Evidence[] }>(factId, 'read/evidence', label))?.evidence ?? [];
  }

  async containers(placeId: string): Promise<Place[]> {
    return (await this.load<{ places: Place[] }>(placeId, 'read/containers'))?.places ?? [];
  }

  /** The row with this id, from a query that takes `$ids`. Calls with equal parameters share a batch. */
  load<Row>(id: string, name: string, label?: FactLabel, parameters: Parameters = {}): Promise<Row | undefined> {
    const key = JSON.stringify([name, label, parameters]);
    let loader = this.loaders.get(key);
    if (!loader) {
      loader = new DataLoader(async (ids: readonly string[]) => {
        const rows = byId(await this.graph.read<{ id: string }>(cypher(name, label), { ...parameters, ids }));
        return ids.map((wanted) => rows.get(wanted));
      });
      this.loaders.set(key, loader);
    }
    return loader.load(id) as Promise<Row | undefined>;
  }
}
