import { documentTarget } from '../domain/correction';
import type { Connection } from '../schema/connections';
import type { Correction, CorrectionArguments } from '../schema/Correction';
import type { Loaders } from './loaders';
import { pageParameters, toConnection } from './paging';

export function loadCorrection(loaders: Loaders, id: string): Promise<Correction | undefined> {
  return loaders.value(id, 'corrections/show');
}

export async function listCorrections(loaders: Loaders, filter: CorrectionArguments): Promise<Connection<Correction>> {
  const { documentId = null, first } = filter;
  const [page] = await loaders.read<{ total: number; items: { id: string; key: number }[] }>('corrections/list', {
    documentId,
    target: documentId === null ? null : documentTarget(documentId),
    ...pageParameters(filter, 'corrections'),
  });
  const items = await Promise.all(
    page!.items.map(async ({ id, key }) => ({ key, node: await loadCorrection(loaders, id) })),
  );
  // One may have been undone between the two reads.
  const present = items.flatMap(({ key, node }) => (node ? { key, node } : []));
  return toConnection({ total: page!.total, items: present }, first, 'corrections');
}
