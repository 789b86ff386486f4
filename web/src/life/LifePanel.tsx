import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FactGroup, type Picking } from '../facts/FactGroup';
import { Loaded } from '../ui/states';
import { CrossingList } from './CrossingList';
import type { Crossing } from './crossings';
import type { Life } from './loadLife';

interface Props extends Picking {
  lives: Life[];
  crossings: UseQueryResult<Crossing[]>;
}

/** Every fact of the lives, including those that neither the map nor the timeline can show. */
export function LifePanel({ lives, crossings, ...picking }: Props): ReactNode {
  const isPair = lives.length > 1;
  // A fact can stand in several lists, and opens only in the first.
  const listed = new Set(crossings.data?.flatMap(({ own, other }) => [own.id, other.id]));
  const pickedIn = listed.has(picking.pickedId ?? '')
    ? undefined
    : lives.find(({ facts }) => facts.some(({ id }) => id === picking.pickedId));
  return (
    <section className="card" aria-labelledby="events">
      <h2 id="events" className="padded ruled">
        {isPair ? 'Where they crossed' : 'Events'}
      </h2>
      <div className="scrolls">
        {isPair && (
          <Loaded answer={crossings}>{(found) => <CrossingList lives={lives} crossings={found} {...picking} />}</Loaded>
        )}
        {lives.map((life) => {
          const facts = life.facts.filter(({ id }) => !listed.has(id));
          const whose = isPair ? `${life.person.name}: ` : '';
          const shared = { ...picking, pickedId: life === pickedIn ? picking.pickedId : null };
          return (
            <div key={life.person.id}>
              <FactGroup
                heading={`${whose}${isPair ? 'other events' : 'In order'}`}
                facts={facts.filter(({ time }) => time)}
                {...shared}
              />
              <FactGroup heading={`${whose}Undated`} facts={facts.filter(({ time }) => !time)} {...shared} />
            </div>
          );
        })}
      </div>
    </section>
  );
}
