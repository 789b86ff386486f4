import type { Connection } from '../schema/connections';
import type { Document, DocumentArguments } from '../schema/Document';
import type { Loaders } from './loaders';
import { pageParameters, toConnection, type Keyed } from './paging';

export async function listDocuments(loaders: Loaders, page: DocumentArguments): Promise<Connection<Document>> {
  const filter = { kind: page.kind ?? null, search: page.search?.trim() ?? '' };
  const parameters = { ...filter, ...pageParameters(page, 'documents') };
  const items = await loaders.read<Keyed<Document>>('read/listDocuments', parameters);
  return toConnection({ items, total: () => loaders.count('read/countDocuments', filter) }, page.first, 'documents');
}
