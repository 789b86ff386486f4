import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { allPages } from '../api/pages';
import { ApiError, ask } from '../api/ask';
import { graphql, type ResultOf } from '../api/graphql';
import { ACTIVITY_FACT, INTERACTION_FACT, ofActivity, ofInteraction, type Activity, type Fact } from '../facts/fact';
import { startOf } from './extent';

const PERSON = graphql(`
  query LifePerson($id: ID!) {
    person(id: $id) {
      id
      name
      born
      died
      wikidataId
      wikipediaTitle
      documents {
        id
        name
        kind
      }
    }
  }
`);

const ACTIVITIES = graphql(
  `
    query LifeActivities($id: ID!, $after: String) {
      trajectory(personId: $id, first: 1000, after: $after) {
        nodes {
          ...ActivityFact
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ACTIVITY_FACT],
);

const INTERACTIONS = graphql(
  `
    query LifeInteractions($id: ID!, $after: String) {
      interactions(personId: $id, first: 1000, after: $after) {
        nodes {
          ...InteractionFact
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [INTERACTION_FACT],
);

export interface Life {
  person: NonNullable<ResultOf<typeof PERSON>['person']>;
  /** In the order of the life. */
  activities: Activity[];
  /** Activities and interactions by date, the undated last. */
  facts: Fact[];
}

/** Slips the interactions in among the activities, whose order is the graph's and must stay. */
function interleaved(activities: Fact[], interactions: Fact[]): Fact[] {
  const waiting = interactions.toReversed();
  const facts: Fact[] = [];
  for (const activity of activities.filter(({ time }) => time)) {
    while (waiting.length > 0 && startOf(waiting.at(-1)!) < startOf(activity)) facts.push(waiting.pop()!);
    facts.push(activity);
  }
  return [...facts, ...waiting.reverse(), ...activities.filter(({ time }) => !time)];
}

async function loadLife(id: string, signal: AbortSignal): Promise<Life> {
  const [{ person }, activities, interactions] = await Promise.all([
    ask(PERSON, { id }, signal),
    allPages(async (after) => (await ask(ACTIVITIES, { id, after }, signal)).trajectory),
    allPages(async (after) => (await ask(INTERACTIONS, { id, after }, signal)).interactions),
  ]);
  if (!person) throw new ApiError('NOT_FOUND', `No person has the id “${id}”.`);
  const withOthers = interactions.map((interaction) => ofInteraction(interaction, person.id));
  return { person, activities, facts: interleaved(activities.map(ofActivity), withOthers) };
}

export function useLives(ids: string[]): UseQueryResult<Life[]> {
  return useQuery({
    queryKey: ['lives', ids],
    queryFn: ({ signal }) => Promise.all(ids.map((id) => loadLife(id, signal))),
  });
}
