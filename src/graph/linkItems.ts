import { titleId } from '../domain/identity';
import { formerKey } from '../domain/personGroups';
import { cypher } from './cypherFiles';
import { derive } from './derive';
import { forRows } from './forRows';
import type { Run } from './graph';
import { linkPlaces } from './writePlaces';

interface Concerned {
  id: string;
  title: string | null;
  personIds: string[];
  placeIds: string[];
}

/** Joins items that were just stored to the people and places that they match, and parts them from those they no longer do. */
export async function linkItems(run: Run, itemIds: string[]): Promise<void> {
  await run(cypher('write/lock'));
  const items = await forRows<Concerned>(run, 'read/matchesOfItems', itemIds);
  const keys = items.flatMap(({ id, title, personIds }) => [id, ...(title ? [titleId(title)] : []), ...personIds]);
  await derive(run, [], keys.map(formerKey));
  await linkPlaces(
    run,
    items.flatMap(({ placeIds }) => placeIds),
  );
}
