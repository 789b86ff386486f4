import { graphql, type ResultOf, type VariablesOf } from '../api/graphql';
import { MAP_PLACE } from '../map/spots';

export const EXTRACT_TEXT = graphql(
  `
    query ExtractText($input: TextInput!) {
      extractText(input: $input) {
        text
        subject {
          name
          born
          died
        }
        activities {
          type
          category
          role
          confidence
          person {
            text
            start
            end
            name
          }
          time {
            text
            start
            end
            name
          }
          placeSpan {
            text
            start
            end
          }
          place {
            ...MapPlace
          }
          sentence {
            text
            start
            end
          }
        }
        interactions {
          stance
          confidence
          people {
            text
            start
            end
            name
          }
          time {
            text
            start
            end
            name
          }
          placeSpan {
            text
            start
            end
          }
          place {
            ...MapPlace
          }
          sentence {
            text
            start
            end
          }
        }
        trip {
          mentions {
            start
            end
            entity
            status
          }
          visits {
            entity
            parent
            unknownTime
            time {
              name
            }
            place {
              ...MapPlace
            }
          }
          overlaps
        }
      }
    }
  `,
  [MAP_PLACE],
);

export type TextInput = VariablesOf<typeof EXTRACT_TEXT>['input'];
export type Extracted = ResultOf<typeof EXTRACT_TEXT>['extractText'];
