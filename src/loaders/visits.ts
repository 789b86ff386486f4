import { digest } from '../domain/ids';
import { orderedNodes } from '../domain/trip';
import { lineage, nest, successors, type VisitNode } from '../domain/visitingOrder';
import type { Place } from '../schema/Place';
import type { Time } from '../schema/Time';
import type { Visit, VisitingOrderGraph } from '../schema/visits';
import { notFound, type Loaders } from './loaders';

type Unlinked = Omit<Visit, 'parentId' | 'nextId' | 'depth'>;

function linked(visits: Unlinked[], nodes: VisitNode[]): VisitingOrderGraph {
  const next = successors(nodes);
  const idAt = (index: number | null | undefined): string | null => visits[index ?? -1]?.id ?? null;
  return {
    nodes,
    visits: visits.map((visit, at) => ({
      ...visit,
      parentId: idAt(nodes[at]!.parent),
      nextId: idAt(next[at]),
      depth: lineage(nodes, at).length - 1,
    })),
  };
}

export async function graphOfTrip(loaders: Loaders, documentId: string): Promise<VisitingOrderGraph> {
  const visits =
    (await loaders.value<(Unlinked & VisitNode)[]>(documentId, 'read/visitsOfDocuments')) ??
    notFound('document', documentId);
  const names = new Map(visits.map(({ id, name }) => [id, name]));
  const overlaps = visits.flatMap(({ name, overlapIds }) =>
    overlapIds.map((id): [string, string] => [name, names.get(id)!]),
  );
  return linked(visits, orderedNodes({ visits: visits.map((visit) => ({ ...visit, entity: visit.name })), overlaps }));
}

/** A life's dated activities, nested by the places that contain them. */
export async function graphOfLife(loaders: Loaders, personId: string): Promise<VisitingOrderGraph> {
  const { id: person } = await loaders.knownPerson(personId);
  const activities =
    (await loaders.value<{ id: string; time: Time; places: Place[] }[]>(person, 'read/stopsOfPeople')) ?? [];
  const places = new Map(activities.flatMap((activity) => activity.places.map((place) => [place.id, place])));
  const nodes = nest(activities.map((activity) => ({ ...activity, path: activity.places.map(({ id }) => id) })));
  const visits = nodes.map(({ key, opener, stops }): Unlinked => {
    const place = places.get(key)!;
    const activityIds = stops.map(({ id }) => id);
    return {
      id: `visit:${digest(opener.id, key)}`,
      name: place.name,
      place,
      time: opener.time,
      unknownTime: false,
      overlapIds: [],
      activityIds,
    };
  });
  return linked(visits, nodes);
}
