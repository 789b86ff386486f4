import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { COARSE_KEY, PlaceMap } from '../map/PlaceMap';
import { isCoarse, positionOf, type MapPlace } from '../map/spots';
import type { Step } from '../map/StepArrow';
import { placeHref } from '../shell/address';
import { Legend } from '../ui/Legend';
import { Empty } from '../ui/states';
import { MarkedText, type Mention } from './MarkedText';
import { isInChain, VisitBoxes, type Box } from './VisitBoxes';

const COLOUR = 'var(--blue)';

export interface Visit extends Box {
  place: MapPlace | null;
  /** What the mentions of its place have in common. */
  placeId: string;
}

interface Props {
  visits: Visit[];
  /** A life's visits have no one text. */
  telling?: { text: string; mentions: Mention[] };
  isStored: boolean;
  pickedId: string | null;
  onPick: (id: string | null) => void;
}

/** The visits that the map shows. A country or region that holds other visits is no stop of its own. */
function stopsOf(visits: Visit[]): (Visit & { place: MapPlace })[] {
  const parents = new Set(visits.map(({ parentId }) => parentId));
  return visits.flatMap(({ place, ...visit }) =>
    place && positionOf(place) && !(isCoarse(place) && parents.has(visit.id)) ? { ...visit, place } : [],
  );
}

function routeOf(visits: Visit[]): Step[] {
  const outOfOrder = new Set<string | null>();
  for (const visit of visits) if (!isInChain(visit) || outOfOrder.has(visit.parentId)) outOfOrder.add(visit.id);
  const points = stopsOf(visits).flatMap(({ id, place }) => (outOfOrder.has(id) ? [] : [positionOf(place)!]));
  return points
    .slice(1)
    .map((to, index) => ({ from: points[index]!, to, colour: COLOUR }))
    .filter(({ from, to }) => String(from) !== String(to));
}

export function TripWorkspace({ visits, telling, isStored, pickedId, onPick }: Props): ReactNode {
  const picked = visits.find(({ id }) => id === pickedId);
  const pins = stopsOf(visits).map(({ id, name, place }) => ({ id, place: { ...place, name }, colour: COLOUR }));
  const unplaced = visits.filter(({ place }) => !place || !positionOf(place)).length;
  return (
    <div className={telling ? 'workspace thirds' : 'workspace halves'}>
      <section className="card" aria-labelledby="order">
        <h2 id="order" className="padded ruled">
          Order of visits
        </h2>
        <div className="scrolls padded">
          {visits.length > 0 ? (
            <VisitBoxes boxes={visits} pickedId={pickedId} onPick={onPick} />
          ) : (
            <Empty title="No visits were found" />
          )}
        </div>
        <p className="caption hint">A box holds the places within it. An arrow leads to the next visit.</p>
      </section>
      <section className="card" aria-label="Map">
        <PlaceMap label="Map of the visits" pins={pins} steps={routeOf(visits)} pickedId={pickedId} onPick={onPick} />
        <div className="caption hint">
          <Legend
            keys={[
              { name: 'Next visit', colour: COLOUR, dashes: 'none' },
              ...(pins.some(({ place }) => isCoarse(place)) ? [COARSE_KEY] : []),
            ]}
          />
          {unplaced > 0 && <p>{unplaced} of the visits could not be put on the map.</p>}
          {isStored && picked && <Link href={placeHref(picked.placeId)}>Who else was in {picked.name}?</Link>}
        </div>
      </section>
      {telling && (
        <section className="card" aria-labelledby="text">
          <h2 id="text" className="padded ruled">
            The text
          </h2>
          <MarkedText
            {...telling}
            pickedPlaceId={picked?.placeId}
            onPick={(placeId) => onPick(visits.find((visit) => visit.placeId === placeId)?.id ?? null)}
          />
        </section>
      )}
    </div>
  );
}
