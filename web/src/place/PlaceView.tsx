import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { graphql, type Category, type ResultOf } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { KINDS } from '../facts/kinds';
import { change, href, useSettings } from '../shell/address';
import { PLACES } from '../start/catalogues';
import { Finder } from '../start/Finder';
import { Choice, Form } from '../ui/forms';
import { WikiLinks } from '../ui/outside';
import { Page } from '../ui/Page';
import { PeriodFields, periodName, periodOf } from '../ui/period';
import { Empty, Loaded } from '../ui/states';
import { sentenceCase } from '../ui/words';
import { Present } from './Present';
import { usePresence } from './usePresence';

const PLACE = graphql(`
  query PlaceHeading($id: ID!) {
    place(id: $id) {
      id
      name
      kind
      wikidataId
      wikipediaTitle
      within {
        id
        name
      }
    }
  }
`);

const CATEGORIES = Object.entries(KINDS).flatMap(([kind, { name }]) =>
  kind === 'INTERACTION' ? [] : [[kind, name] as const],
);
const DOINGS = { '': 'Anything', ...Object.fromEntries(CATEGORIES) };
const STAYS = { '': 'From arrival to next move', stated: 'Only as dated' };

function PlaceInPeriod({ place }: { place: NonNullable<ResultOf<typeof PLACE>['place']> }): ReactNode {
  const settings = useSettings();
  const period = periodOf(settings);
  const isDated = period.from !== undefined || period.to !== undefined;
  const category = settings.get('doing') as Category | null;
  const answer = usePresence({
    placeId: place.id,
    ...period,
    categories: category && [category],
    includeInferred: isDated && !settings.has('stays'),
  });
  const lead = (
    <>
      {sentenceCase(place.kind)}
      {place.within.map(({ id, name }, index) => (
        <Fragment key={id}>
          {index === 0 ? ' in ' : ', '}
          <Link href={href('/place', { id, event: null }, location.search)}>{name}</Link>
        </Fragment>
      ))}
      , by today’s borders
      <WikiLinks {...place} />
    </>
  );
  const filters = (
    <Form className="row fields" onSubmit={change}>
      <Choice label="Doing" saved={category} options={DOINGS} onChoose={(doing) => change({ doing })} />
      {isDated && (
        <Choice label="Stays" saved={settings.get('stays')} options={STAYS} onChoose={(stays) => change({ stays })} />
      )}
      <PeriodFields />
      <button>Filter</button>
    </Form>
  );
  return (
    <Page title={isDated ? `${place.name} ${periodName(period)}` : place.name} lead={lead} actions={filters}>
      <Loaded answer={answer}>
        {(presences) =>
          presences.length === 0 ? (
            <Empty title="Nobody is known to have been here">
              Try a longer period, or a place that contains this one.
            </Empty>
          ) : (
            <Present
              placeId={place.id}
              presences={presences}
              loadMore={answer.hasNextPage ? () => void answer.fetchNextPage() : undefined}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

export default function PlaceView(): ReactNode {
  const id = useSettings().get('id');
  const answer = useAnswer(PLACE, id ? { id } : null);
  if (id)
    return (
      <Loaded answer={answer}>
        {({ place }) => (place ? <PlaceInPeriod place={place} /> : <Empty title="No such place in this graph" />)}
      </Loaded>
    );
  return (
    <Page title="Places" lead="Pick a place to see who was there in a period, and what they did.">
      <Finder catalogue={PLACES} pageSize={20} />
    </Page>
  );
}
