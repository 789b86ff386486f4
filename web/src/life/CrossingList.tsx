import type { ReactNode } from 'react';
import { byId, groupBy } from '../../../src/domain/collections';
import { FactGroup, type Picking } from '../facts/FactGroup';
import { Empty } from '../ui/states';
import type { Crossing } from './crossings';
import { startOf } from './extent';
import type { Life } from './loadLife';

interface Props extends Picking {
  lives: Life[];
  crossings: Crossing[];
}

/** What the texts state comes first. Then, for each town, the facts that put both there at once. */
export function CrossingList({ lives, crossings, ...picking }: Props): ReactNode {
  if (crossings.length === 0)
    return (
      <Empty title="Their paths do not cross">
        No text has them meet, and no facts put them in one town at one time.
      </Empty>
    );
  const stated = crossings.filter(({ isStated }) => isStated).map(({ own }) => own);
  const unstated = crossings.filter(({ isStated }) => !isStated);
  const towns = groupBy(unstated, ({ own: { place } }) =>
    place.latitude === null ? place.id : `${place.latitude} ${place.longitude}`,
  );
  const [own, other] = lives.map(({ person }) => person.name);
  return (
    <>
      <FactGroup heading="Stated in a text" facts={stated} {...picking} />
      {[...towns].map(([town, here]) => {
        const facts = here.flatMap((crossing) => [
          { ...crossing.own, title: `${own}: ${crossing.own.title}` },
          { ...crossing.other, title: `${other}: ${crossing.other.title}` },
        ]);
        const { name } = (facts.find(({ place }) => place.kind === 'TOWN') ?? facts[0]!).place;
        const unlisted = [...byId(facts).values()].filter(({ id }) => !stated.some((fact) => fact.id === id));
        return (
          <FactGroup
            key={town}
            heading={`Both in ${name} at the same time`}
            facts={unlisted.sort((a, b) => startOf(a) - startOf(b))}
            {...picking}
          />
        );
      })}
    </>
  );
}
