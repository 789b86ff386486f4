import { graphql, type ResultOf } from '../api/graphql';

const TELLING = graphql(`
  fragment Telling on Evidence {
    confidence
    sentence {
      text
      start
      end
    }
    people {
      text
      start
      end
    }
    time {
      text
      start
      end
    }
    place {
      text
      start
      end
    }
    document {
      id
      name
      url
      source
    }
    correction {
      id
    }
  }
`);

/** One of the two is null. */
export const FACT_STORY = graphql(
  `
    query FactStory($id: ID!) {
      activity(id: $id) {
        id
        type
        role
        time {
          edtf
        }
        person {
          id
          name
          wikidataId
        }
        place {
          id
          name
          wikidataId
          within {
            name
          }
        }
        evidence {
          ...Telling
        }
      }
      interaction(id: $id) {
        id
        stance
        time {
          edtf
        }
        people {
          id
          name
          wikidataId
        }
        place {
          id
          name
          wikidataId
          within {
            name
          }
        }
        evidence {
          ...Telling
        }
      }
    }
  `,
  [TELLING],
);

export type Story = NonNullable<ResultOf<typeof FACT_STORY>['activity' | 'interaction']>;

export function peopleOf(story: Story): { id: string; name: string; wikidataId: string | null }[] {
  return 'person' in story ? [story.person] : story.people;
}
