import type { Graph } from '../graph/graph';
import { activitiesByAge } from './activities/activitiesByAge';
import { activityCorrelation } from './activities/activityCorrelation';
import { activityShares } from './activities/activityShares';
import { birthplaceDistances } from './activities/birthplaceDistances';
import { departures } from './activities/departures';
import { placeCounts } from './activities/placeCounts';
import type { AnalysisName, Request, ResultOf } from './analyses';
import { checkRequest } from './checkRequest';
import type { Grouping } from './grouping';
import { clustering } from './interactions/clustering';
import { degreeDistribution } from './interactions/degreeDistribution';
import { groupings } from './interactions/groupings';
import { groupInteractions } from './interactions/groupInteractions';
import { interactionDistances } from './interactions/interactionDistances';
import { modularity } from './interactions/modularity';
import { pageRank } from './interactions/pageRank';
import { professions } from './interactions/professions';
import { signedNetwork } from './interactions/signedNetwork';
import { Periods } from './periods';
import { CohortReader } from './reading/cohortReader';
import { findPlace } from './reading/places';
import type { InteractionRow } from './rows';

/** Reads the rows that an analysis needs, and runs it on this thread. */
export async function analyze<Name extends AnalysisName>(
  graph: Graph,
  request: Request<Name>,
): Promise<ResultOf<Name>> {
  const { cohort, settings } = checkRequest(request);
  const read = await CohortReader.open(graph, cohort);
  const periods = new Periods(settings.step, cohort);
  const grouped = async (groupBy = settings.groupBy): Promise<[InteractionRow[], Grouping]> => {
    const grouping = await read.groups.grouping({ ...settings, groupBy });
    return [await read.interactions(), grouping];
  };
  const runs: { [Each in AnalysisName]: () => Promise<ResultOf<Each>> } = {
    activityShares: () => activityShares(read.lives(), periods, settings),
    activityCorrelation: () => activityCorrelation(read.lives(), periods, settings),
    departures() {
      const home = settings.home && findPlace(read.places, 'home', settings.home, 'country').country;
      // A life cut down to one place would never leave it, so here the place says where a travel starts.
      const choices = { types: settings.types, home: home || null, origin: read.place };
      return departures(read.lives({ anywhere: true }), periods, choices);
    },
    activitiesByAge: () => activitiesByAge(read.lives(), settings),
    birthplaceDistances: () => birthplaceDistances(read.lives(), settings),
    placeCounts: async () => placeCounts(read.lives(), await read.interactions(), settings),
    groupings: async () => groupings(read.groups.attributes(await read.membership())),
    groupInteractions: async () => groupInteractions(...(await grouped()), periods),
    signedNetwork: async () => signedNetwork(...(await grouped()), settings),
    modularity: async () => modularity(...(await grouped()), periods, settings),
    degreeDistribution: async () => degreeDistribution(await read.interactions(), settings),
    clustering: async () => clustering(await read.interactions(), periods, settings),
    pageRank: async () => pageRank(...(await grouped()), periods, settings),
    async interactionDistances() {
      const interactions = await read.interactions();
      return interactionDistances(interactions, await read.birthPoints(interactions), periods);
    },
    professions: async () => professions(...(await grouped('profession')), periods),
  };
  return runs[request.name]();
}
