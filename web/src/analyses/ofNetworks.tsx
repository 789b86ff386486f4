import { dot } from '@observablehq/plot';
import { groupBy } from '../../../src/domain/collections';
import { graphql } from '../api/graphql';
import { dotted, yearName } from '../ui/words';
import { analysis } from './analysis';
import { Chart } from './Chart';
import { Lines, seriesOf } from './charts';
import { DistanceBins } from './DistanceBins';
import { RankedBars } from './RankedBars';

const MOST_RANKINGS = 24;

const degreeDistribution = analysis({
  title: 'Number of partners',
  about: 'How many different people each person dealt with. Under a power law the points lie on a straight line.',
  query: graphql(`
    query DegreeDistribution($cohort: Cohort) {
      degreeDistribution(cohort: $cohort) {
        people
        links
        exponent
        minDegree
        rows {
          degree
          count
          share
          shareAtLeast
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <Chart
      title="Degree distribution, on logarithmic scales"
      options={() => ({
        inset: 10,
        x: { type: 'log', label: 'Partners', labelAnchor: 'center', labelArrow: false, grid: true },
        y: { type: 'log', label: 'People with at least that many', labelArrow: false, grid: true, tickFormat: '~%' },
        marks: [dot(rows, { x: 'degree', y: 'shareAtLeast', r: 4, fill: 'var(--blue)', tip: true })],
      })}
    />
  ),
});

const clustering = analysis({
  title: 'Clustering',
  about: 'How often two partners of one person also dealt with each other.',
  query: graphql(`
    query Clustering($cohort: Cohort, $step: Int = 20) {
      clustering(cohort: $cohort, step: $step) {
        leftOut
        rows {
          from
          to
          people
          links
          coefficient
          transitivity
          exponent
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <>
      <Lines
        title="Clustering by period"
        unit="Coefficient"
        readings={seriesOf(rows, {
          'Mean local coefficient': (row) => row.coefficient,
          Transitivity: (row) => row.transitivity,
        })}
      />
      {rows.some(({ exponent }) => exponent !== null) && (
        <Lines
          title="Power-law exponent by period"
          unit="Exponent"
          readings={seriesOf(rows, { Exponent: (row) => row.exponent })}
        />
      )}
    </>
  ),
});

const pageRank = analysis({
  title: 'Most central people',
  about: `Who stood at the centre of each period’s network, by PageRank. The last ${MOST_RANKINGS} rankings are drawn, and the table holds all.`,
  query: graphql(`
    query PageRank($cohort: Cohort, $groupBy: String, $step: Int = 20, $top: Int = 5) {
      pageRank(cohort: $cohort, groupBy: $groupBy, step: $step, top: $top) {
        leftOut
        rows {
          from
          to
          group
          rank
          personId
          name
          score
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <div className="columns">
      {[...groupBy(rows, ({ from, to, group }) => dotted(`${yearName(from)}–${yearName(to)}`, group))]
        .slice(-MOST_RANKINGS)
        .map(([title, ranking]) => (
          <RankedBars key={title} title={title} bars={ranking.map(({ name, score }) => ({ name, value: score }))} />
        ))}
    </div>
  ),
});

const interactionDistances = analysis({
  title: 'Distance to a meeting',
  about: 'How far two people had come: the distances from their birthplaces to where they met, added up.',
  query: graphql(`
    query InteractionDistances($cohort: Cohort, $step: Int = 10) {
      interactionDistances(cohort: $cohort, step: $step) {
        leftOut
        rows {
          from
          to
          count
          meanKm
          medianKm
        }
        bins {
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
      <Lines
        title="Distance by period"
        unit="km"
        readings={seriesOf(rows, { Mean: (row) => row.meanKm, Median: (row) => row.medianKm })}
      />
      <DistanceBins title="All the distances" bins={bins} />
    </>
  ),
});

export const OF_NETWORKS = [degreeDistribution, clustering, pageRank, interactionDistances];
