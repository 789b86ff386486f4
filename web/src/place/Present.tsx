import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { groupBy } from '../../../src/domain/collections';
import { ofPresence, pinOf, type Presence } from '../facts/fact';
import { FactGroup } from '../facts/FactGroup';
import { keyOfKind, kindsAmong } from '../facts/kinds';
import { PlaceMap } from '../map/PlaceMap';
import { adjust, lifeHref, useSettings } from '../shell/address';
import { Legend } from '../ui/Legend';
import { counted } from '../ui/words';
import { Onward } from './Onward';

interface Props {
  placeId: string;
  presences: Presence[];
  /** Given while later facts remain. */
  loadMore?: () => void;
}

/** Who was at a place, in order of their first fact there, with what each did. */
export function Present({ placeId, presences, loadMore }: Props): ReactNode {
  const pickedId = useSettings().get('event');
  const onPick = (event: string | null): void => adjust({ event });
  const people = [...groupBy(presences, ({ person }) => person.id).values()].map((own) => ({
    ...own[0]!.person,
    facts: own.map(ofPresence),
  }));
  const facts = people.flatMap((person) => person.facts);
  // An interaction stands under both its people, and opens under the first.
  const pickedIn = people.find((person) => person.facts.some(({ id }) => id === pickedId));
  const keys = kindsAmong(facts).map((kind) => {
    const key = keyOfKind(kind);
    return { ...key, name: `${key.name} (${facts.filter((fact) => fact.kind === kind).length})` };
  });

  return (
    <div className="workspace halves">
      <section className="card" aria-labelledby="present">
        <h2 id="present" className="padded ruled">
          {counted(people.length, 'person', 'people')} {loadMore && 'so far'}
        </h2>
        <div className="scrolls">
          {people.map((person) => (
            <FactGroup
              key={person.id}
              heading={
                <Link className="name" href={lifeHref(person.id)}>
                  {person.name}
                </Link>
              }
              facts={person.facts}
              pickedId={person === pickedIn ? pickedId : null}
              onPick={onPick}
            />
          ))}
          {loadMore && (
            <p className="padded">
              <button onClick={loadMore}>Add later facts</button>
            </p>
          )}
        </div>
      </section>
      <section className="card" aria-label="Map">
        <PlaceMap label="Map of the listed facts" pins={facts.map(pinOf)} pickedId={pickedId} onPick={onPick} />
        <div className="caption">
          <Legend keys={keys} />
          <Onward placeId={placeId} />
        </div>
      </section>
    </div>
  );
}
