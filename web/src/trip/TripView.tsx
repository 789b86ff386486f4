import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { groupBy } from '../../../src/domain/collections';
import { graphql, type ResultOf } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { MAP_PLACE } from '../map/spots';
import { adjust, lifeHref, useSettings } from '../shell/address';
import { TRIPS } from '../start/catalogues';
import { Finder } from '../start/Finder';
import { OutsideLink } from '../ui/outside';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { counted } from '../ui/words';
import { TripWorkspace, type Visit } from './TripWorkspace';

const ORDER = graphql(
  `
    fragment Order on VisitingOrderGraph {
      visits {
        id
        name
        parentId
        unknownTime
        overlapIds
        time {
          name
        }
        place {
          ...MapPlace
        }
      }
    }
  `,
  [MAP_PLACE],
);

const TRIP = graphql(
  `
    query Trip($id: ID!) {
      document(id: $id) {
        name
        text
        url
        subject {
          id
          name
        }
      }
      visitingOrderGraph(documentId: $id) {
        ...Order
      }
      mentionedPlaces(documentId: $id) {
        place {
          id
        }
        mentions {
          start
          end
          status
        }
      }
    }
  `,
  [ORDER],
);

const LIFE_AS_TRIP = graphql(
  `
    query LifeAsTrip($id: ID!) {
      person(id: $id) {
        name
      }
      visitingOrderGraph(personId: $id) {
        ...Order
      }
    }
  `,
  [ORDER],
);

function visitsOf({ visits }: ResultOf<typeof ORDER>): Visit[] {
  const overlaps = groupBy(
    visits.flatMap(({ name, overlapIds }) => overlapIds.map((id) => ({ id, name }))),
    ({ id }) => id,
  );
  return visits.map((visit) => ({
    ...visit,
    placeId: visit.place.id,
    overlaps: overlaps.get(visit.id)?.map(({ name }) => name) ?? [],
  }));
}

export default function TripView(): ReactNode {
  const settings = useSettings();
  const [id, personId] = [settings.get('id'), settings.get('person')];
  const trip = useAnswer(TRIP, id ? { id } : null);
  const life = useAnswer(LIFE_AS_TRIP, personId ? { id: personId } : null);
  const shared = {
    isStored: true,
    pickedId: settings.get('visit'),
    onPick: (visit: string | null) => adjust({ visit }),
  };

  if (id)
    return (
      <Loaded answer={trip}>
        {({ document, visitingOrderGraph, mentionedPlaces }) => {
          if (!document) return <Empty title="No such trip in this graph" />;
          const { name, text, url, subject } = document;
          const mentions = mentionedPlaces.flatMap(({ place, mentions }) =>
            mentions.map((mention) => ({ ...mention, placeId: place.id })),
          );
          const lead = (
            <>
              {subject && (
                <>
                  A trip by <Link href={lifeHref(subject.id)}>{subject.name}</Link> ·{' '}
                </>
              )}
              {counted(visitingOrderGraph.visits.length, 'visit')} · {counted(mentionedPlaces.length, 'place')} named
              {url && (
                <>
                  {' '}
                  · <OutsideLink url={url}>Source</OutsideLink>
                </>
              )}
            </>
          );
          return (
            <Page title={name} lead={lead}>
              <TripWorkspace visits={visitsOf(visitingOrderGraph)} telling={{ text, mentions }} {...shared} />
            </Page>
          );
        }}
      </Loaded>
    );
  if (personId)
    return (
      <Loaded answer={life}>
        {({ person, visitingOrderGraph }) => (
          <Page
            title={`The places of ${person?.name}`}
            lead={
              <>
                The dated events of <Link href={lifeHref(personId)}>this life</Link>, nested by today’s borders
              </>
            }
          >
            <TripWorkspace visits={visitsOf(visitingOrderGraph)} {...shared} />
          </Page>
        )}
      </Loaded>
    );
  return (
    <Page title="Trips" lead="Pick a travelogue to see where the traveller went, and in what order.">
      <Finder catalogue={TRIPS} pageSize={20} />
    </Page>
  );
}
