import { navigate } from 'wouter/use-browser-location';
import { groupBy } from '../../../src/domain/collections';
import { graphql, type ActivityType } from '../api/graphql';
import { TYPE_NAMES } from '../facts/kinds';
import { PlaceMap } from '../map/PlaceMap';
import { placeHref } from '../shell/address';
import { analysis } from './analysis';
import { Lines, seriesOf, StackedBars, type Reading } from './charts';
import { DistanceBins } from './DistanceBins';
import { RankedBars } from './RankedBars';

function sharesByType(rows: { from: number; to: number; type: ActivityType; share: number | null }[]): Reading[] {
  return rows.map(({ from, to, type, share }) => ({ from, to, series: TYPE_NAMES[type], value: share }));
}

const activityShares = analysis({
  title: 'Activities over time',
  about: 'What share of each period’s activities is of each type.',
  query: graphql(`
    query ActivityShares($cohort: Cohort, $step: Int = 10, $types: [ActivityType!]) {
      activityShares(cohort: $cohort, step: $step, types: $types) {
        leftOut
        rows {
          from
          to
          type
          count
          total
          share
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <StackedBars title="Types of activity by period" unit="Share of activities" isShare readings={sharesByType(rows)} />
  ),
});

const activityCorrelation = analysis({
  title: 'Two activities compared',
  about: 'Whether the shares of two types of activity rise and fall together.',
  query: graphql(`
    query ActivityCorrelation(
      $cohort: Cohort
      $step: Int = 10
      $a: ActivityType = EDUCATION
      $b: ActivityType = CAREER
    ) {
      activityCorrelation(cohort: $cohort, step: $step, a: $a, b: $b) {
        r
        pValue
        leftOut
        rows {
          from
          to
          total
          shareA
          shareB
        }
      }
    }
  `),
  draw: ({ rows }, { a, b }) => (
    <Lines
      title={`${TYPE_NAMES[a!]} and ${TYPE_NAMES[b!].toLowerCase()} by period`}
      unit="Share of activities"
      isShare
      readings={seriesOf(rows, { [TYPE_NAMES[a!]]: (row) => row.shareA, [TYPE_NAMES[b!]]: (row) => row.shareB })}
    />
  ),
});

const departures = analysis({
  title: 'Departures abroad',
  about: 'How many of the moves from the home country went abroad, and what for. Borders are today’s.',
  query: graphql(`
    query Departures($cohort: Cohort, $step: Int = 10, $home: String) {
      departures(cohort: $cohort, step: $step, home: $home) {
        leftOut
        rows {
          from
          to
          type
          departures
          domestic
          travels
          share
          meanKm
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <StackedBars
      title="Departures by the activity abroad"
      unit="Share of moves from home"
      isShare
      readings={sharesByType(rows)}
    />
  ),
});

const activitiesByAge = analysis({
  title: 'Activities by age',
  about: 'What people did at each age.',
  query: graphql(`
    query ActivitiesByAge($cohort: Cohort, $ageStep: Int = 10, $types: [ActivityType!]) {
      activitiesByAge(cohort: $cohort, ageStep: $ageStep, types: $types) {
        leftOut
        rows {
          fromAge
          toAge
          type
          count
          total
          share
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <StackedBars
      title="Types of activity by age"
      axis="Age"
      unit="Share of activities"
      isShare
      readings={sharesByType(rows.map((row) => ({ ...row, from: row.fromAge, to: row.toAge })))}
    />
  ),
});

const birthplaceDistances = analysis({
  title: 'Distance from birthplace',
  about: 'How far from their birthplace people did each type of thing.',
  query: graphql(`
    query BirthplaceDistances($cohort: Cohort, $types: [ActivityType!]) {
      birthplaceDistances(cohort: $cohort, types: $types) {
        leftOut
        rows {
          type
          count
          meanKm
          medianKm
        }
        bins {
          type
          fromKm
          toKm
          count
          share
        }
      }
    }
  `),
  draw: ({ rows, bins }) => (
    <>
      <RankedBars
        title="Median distance, in km"
        bars={rows.map(({ type, medianKm }) => ({ name: TYPE_NAMES[type], value: Math.round(medianKm) }))}
      />
      <DistanceBins
        title="All the distances"
        bins={[...groupBy(bins, ({ fromKm }) => fromKm).values()].map((same) => ({
          ...same[0]!,
          count: same.reduce((sum, { count }) => sum + count, 0),
        }))}
      />
    </>
  ),
});

const placeCounts = analysis({
  title: 'Where things happened',
  about: 'The facts at each place, by today’s borders. A larger circle is more facts.',
  query: graphql(`
    query PlaceCounts($cohort: Cohort, $level: PlaceLevel = TOWN, $types: [ActivityType!], $limit: Int = 1000) {
      placeCounts(cohort: $cohort, level: $level, types: $types, limit: $limit) {
        totalPlaces
        leftOut
        rows {
          placeId
          name
          country
          latitude
          longitude
          activities
          interactions
        }
      }
    }
  `),
  draw({ rows }) {
    const pins = rows.map((place) => ({
      id: place.placeId,
      place,
      weight: place.activities + place.interactions,
      colour: 'var(--blue)',
    }));
    return (
      <>
        <div className="card">
          <PlaceMap label="Map of the facts at each place" pins={pins} onPick={(id) => navigate(placeHref(id))} />
        </div>
        <RankedBars
          title="The places with the most facts"
          bars={pins.slice(0, 10).map(({ place, weight }) => ({ name: place.name, value: weight }))}
        />
      </>
    );
  },
});

export const OF_ACTIVITIES = [
  activityShares,
  activityCorrelation,
  departures,
  activitiesByAge,
  birthplaceDistances,
  placeCounts,
];
