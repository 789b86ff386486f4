import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { unique } from '../../../src/domain/collections';
import { adjust, tripHref, useSettings } from '../shell/address';
import { PEOPLE } from '../start/catalogues';
import { Finder } from '../start/Finder';
import { WikiLinks } from '../ui/outside';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { counted, dotted, lifeSpan } from '../ui/words';
import { useCrossings } from './crossings';
import { LifeActions } from './LifeActions';
import { LifePanel } from './LifePanel';
import { LifePicture } from './LifePicture';
import { useLives, type Life } from './loadLife';

function Summary({ person, facts }: Life): ReactNode {
  const undated = facts.filter(({ time }) => !time).length;
  const unplaced = facts.filter(({ place }) => place.latitude === null).length;
  const gaps = [undated > 0 && `${undated} undated`, unplaced > 0 && `${unplaced} not on the map`].filter(Boolean);
  return (
    <>
      {dotted(lifeSpan(person), counted(facts.length, 'event') + (gaps.length > 0 ? ` (${gaps.join(', ')})` : ''))}
      <WikiLinks {...person} />
      {person.documents
        .filter(({ kind }) => kind === 'TRAVELOGUE')
        .map(({ id, name }) => (
          <span key={id}>
            {' '}
            · <Link href={tripHref(id)}>{name}</Link>
          </span>
        ))}
    </>
  );
}

function Lives({ lives }: { lives: Life[] }): ReactNode {
  const [life, other] = lives as [Life, Life?];
  const crossings = useCrossings(life.person.id, other?.person.id);
  const picking = { pickedId: useSettings().get('event'), onPick: (event: string | null) => adjust({ event }) };
  return (
    <Page
      title={lives.map(({ person }) => person.name).join(' and ')}
      lead={
        other ? (
          dotted(...lives.map(({ person }) => [person.name, lifeSpan(person)].filter(Boolean).join(', ')))
        ) : (
          <Summary {...life} />
        )
      }
      actions={<LifeActions person={life.person} isPair={Boolean(other)} />}
    >
      {lives.some(({ facts }) => facts.length > 0) ? (
        <div className="workspace">
          <LifePicture lives={lives} crossings={crossings.data ?? []} {...picking} />
          <LifePanel lives={lives} crossings={crossings} {...picking} />
        </div>
      ) : (
        <Empty title="No events">No biography in the graph puts this person at a place.</Empty>
      )}
    </Page>
  );
}

export default function LifeView(): ReactNode {
  const settings = useSettings();
  const ids = unique([settings.get('id'), settings.get('with')].flatMap((id) => id || []));
  const answer = useLives(ids);
  if (ids.length > 0) return <Loaded answer={answer}>{(lives) => <Lives lives={lives} />}</Loaded>;
  return (
    <Page title="Lives" lead="Pick a person to see their path on a map and a timeline.">
      <Finder catalogue={PEOPLE} pageSize={20} />
    </Page>
  );
}
