import { graphql } from '../api/graphql';
import { STANCE_KEYS, type Palette } from '../ui/palette';
import { analysis } from './analysis';
import { Lines, StackedBars } from './charts';
import { ProfessionMatrix } from './ProfessionMatrix';
import { RankedBars } from './RankedBars';
import { SignedNetwork } from './SignedNetwork';

const STANCES = Object.values(STANCE_KEYS).map(({ name, colour }) => ({ name, colour }));
const STANCE_PALETTE: Palette = { keys: STANCES, keyOf: (name) => STANCES.find((key) => key.name === name)! };
const RELATIONS = { intra: 'Within a group', inter: 'Between groups' };

const groupInteractions = analysis({
  title: 'Within and between groups',
  about: 'How people dealt with their own group, and with others.',
  query: graphql(`
    query GroupInteractions($cohort: Cohort, $groupBy: String = "occupation", $step: Int = 10) {
      groupInteractions(cohort: $cohort, groupBy: $groupBy, step: $step) {
        groupSource
        leftOut
        rows {
          from
          to
          relation
          stance
          count
          stanceShare
          relationShare
        }
        totals {
          relation
          stance
          count
          stanceShare
          relationShare
        }
      }
    }
  `),
  draw: ({ rows }) =>
    Object.entries(RELATIONS).map(([relation, title]) => (
      <StackedBars
        key={relation}
        title={title}
        unit="Interactions"
        palette={STANCE_PALETTE}
        readings={rows
          .filter((row) => row.relation === relation)
          .map((row) => ({ ...row, series: STANCE_KEYS[row.stance].name, value: row.count }))}
      />
    )),
});

const signedNetwork = analysis({
  title: 'Signed network',
  about:
    'A cooperative interaction weighs 2, a neutral one 1 and an adversarial one −2. A link is adversarial if they sum to less than 0.',
  query: graphql(`
    query SignedNetwork($cohort: Cohort, $groupBy: String, $limit: Int = 1000) {
      signedNetwork(cohort: $cohort, groupBy: $groupBy, limit: $limit) {
        totalPeople
        totalLinks
        rows {
          sourceId
          source
          targetId
          target
          weight
          cooperative
          neutral
          adversarial
        }
        people {
          personId
          name
          group
          degree
        }
      }
    }
  `),
  draw: ({ rows, people }) => <SignedNetwork rows={rows} people={people} />,
});

const modularity = analysis({
  title: 'Polarisation',
  about:
    'How much more the groups keep to themselves than in 1,000 randomised networks. Above 2 is unlikely to be chance.',
  query: graphql(`
    query Modularity($cohort: Cohort, $groupBy: String = "occupation", $step: Int = 10, $regions: Int = 0) {
      modularity(cohort: $cohort, groupBy: $groupBy, step: $step, regions: $regions) {
        groupSource
        leftOut
        rows {
          region
          from
          to
          people
          links
          modularity
          zScore
          signedModularity
          signedZScore
        }
      }
    }
  `),
  draw: ({ rows }) => (
    <Lines
      title="Standardised modularity"
      unit="z-score"
      readings={rows.map((row) => ({ ...row, series: row.region ?? 'Whole network', value: row.zScore }))}
    />
  ),
});

const professions = analysis({
  title: 'Professions',
  about: 'Which professions dealt with which. Occupations are gathered into nine, and like ones stand together.',
  query: graphql(`
    query Professions($cohort: Cohort, $step: Int = 20) {
      professions(cohort: $cohort, step: $step) {
        groupSource
        leftOut
        rows {
          profession
          other
          count
        }
        totals {
          profession
          interactions
          outsideShare
        }
        periods {
          from
          to
          profession
          interactions
          outsideShare
        }
        merges {
          left
          right
          height
        }
      }
    }
  `),
  draw: ({ rows, totals, periods }) => (
    <>
      <ProfessionMatrix cells={rows} />
      <RankedBars
        title="Share of interactions outside the profession"
        isShare
        bars={totals.map((row) => ({ name: row.profession, value: row.outsideShare }))}
      />
      <Lines
        title="The same share by period"
        unit="Outside the profession"
        isShare
        readings={periods.map((row) => ({ ...row, series: row.profession, value: row.outsideShare }))}
      />
    </>
  ),
});

export const OF_GROUPS = [groupInteractions, signedNetwork, modularity, professions];
