import './start.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { graphql, type ResultOf } from '../api/graphql';
import { useAnswer } from '../api/hooks';
import { PlaceMap } from '../map/PlaceMap';
import { isCoarse, MAP_PLACE } from '../map/spots';
import { placeHref } from '../shell/address';
import { Figures } from '../ui/Figures';
import { Empty, Loaded } from '../ui/states';
import { numeral, yearName } from '../ui/words';
import { SearchBox } from './SearchBox';
import { Shelves } from './Shelves';

const OVERVIEW = graphql(
  `
    query Overview {
      totals {
        people
        activities
        interactions
        places
        documents
        years {
          first
          last
        }
      }
      places(orderBy: FACTS, first: 250) {
        nodes {
          ...MapPlace
          factCount
        }
      }
    }
  `,
  [MAP_PLACE],
);

function Overview({ totals: { years, ...counts }, places }: ResultOf<typeof OVERVIEW>): ReactNode {
  const figures = Object.entries(counts).map(([name, count]): [string, string] => [name, numeral(count)]);
  if (years.first !== null && years.last !== null)
    figures.push(['years', `${yearName(years.first)}–${yearName(years.last)}`]);
  const pins = places.nodes
    .filter((place) => place.factCount > 0 && !isCoarse(place))
    .map((place) => ({ id: place.id, place, weight: place.factCount, colour: 'var(--blue)' }));
  return (
    <div className="stack">
      <div className="opening">
        <div className="stack">
          <h1>Who was where, when, and with whom</h1>
          <p className="lead">
            Follow a life across the map, see whose paths it crossed, and read the sentence behind every fact.
          </p>
          <SearchBox />
          <Figures figures={figures} />
        </div>
        <figure className="card">
          <PlaceMap
            label="Map of the places with the most facts"
            pins={pins}
            onPick={(id) => navigate(placeHref(id))}
          />
          <figcaption className="caption hint">
            The places with the most facts. Pick one to see who was there.
          </figcaption>
        </figure>
      </div>
      <Shelves pageSize={6} />
    </div>
  );
}

export default function StartView(): ReactNode {
  return (
    <>
      <title>lifepaths</title>
      <Loaded answer={useAnswer(OVERVIEW, {})}>
        {(overview) =>
          overview.totals.documents > 0 ? (
            <Overview {...overview} />
          ) : (
            <Empty title="The graph is empty">
              <Link href="/add">Paste a biography</Link>, or load your files with <code>lifepaths ingest FILES</code>.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
