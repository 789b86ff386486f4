/** The three questions, as each server is best asked them. Every answer is a first page of 100. */
import { keyRanges, type Period } from '../../src/domain/presenceKeys';
import type { Question } from '../graph/questions';

export interface Request {
  query: string;
  variables: (question: Question) => object;
}

export interface Contest {
  drawnFrom: 'events' | 'interactions';
  ours: Request;
  theirs: Record<string, Request>;
}

const OUR_FACT = 'id confidence time { edtf } place { name latitude longitude } evidence { sentence { text } }';
const THEIR_FACT = `id confidence time { edtf } place { name point { latitude longitude } }
  documentsConnection { edges { properties { sentence } } }`;
const PEOPLE = 'people { id name }';

const ofPerson = (fields: string): Request => ({
  query: `query ($personId: ID!) { ${fields} }`,
  variables: ({ personId }) => ({ personId }),
});
const theirPerson = (fields: string): Request => ofPerson(`people(where: { id: { eq: $personId } }) { ${fields} }`);

/** `keys` is a condition on `spanKey`, without which Neo4j could not use the graph's index on places. */
function theirPresence(keys: (period: Period) => object): Request {
  const page = `(where: $where, sort: [{ firstDay: ASC }], limit: 100) { ${THEIR_FACT} ${PEOPLE} }`;
  return {
    query: `query ($a: ActivityWhere, $i: InteractionWhere) {
      activities${page.replace('$where', '$a')} interactions${page.replace('$where', '$i')} }`,
    variables({ placeId, country, from, to }) {
      const period = { from: Number(`${from}0101`), to: Number(`${to}1231`) };
      const area = country ? { country: { eq: country } } : { areaId: { eq: placeId } };
      const where = { ...area, firstDay: { lte: period.to }, lastDay: { gte: period.from }, ...keys(period) };
      return { a: where, i: where };
    },
  };
}

export const CONTESTS: Record<string, Contest> = {
  trajectory: {
    drawnFrom: 'events',
    ours: ofPerson(`page: trajectory(personId: $personId) { nodes { type ${OUR_FACT} } }`),
    theirs: { plain: theirPerson(`activities(sort: [{ sequence: ASC }], limit: 100) { type ${THEIR_FACT} }`) },
  },
  interactions: {
    drawnFrom: 'interactions',
    ours: ofPerson(`page: interactions(personId: $personId) { nodes { stance ${PEOPLE} ${OUR_FACT} } }`),
    theirs: {
      plain: theirPerson(
        `interactions(sort: [{ firstDay: ASC }, { id: ASC }], limit: 100) { stance ${PEOPLE} ${THEIR_FACT} }`,
      ),
    },
  },
  presence: {
    drawnFrom: 'events',
    ours: {
      query: `query ($placeId: ID!, $from: Edtf, $to: Edtf) {
        page: presence(placeId: $placeId, from: $from, to: $to) { nodes { person { id name } ${OUR_FACT} } } }`,
      variables: ({ placeId, from, to }) => ({ placeId, from, to }),
    },
    theirs: {
      plain: theirPresence(() => ({ spanKey: { gte: '0' } })),
      // No ordinary client could write this: it borrows the product's own search by length of stay.
      'with our key ranges': theirPresence((period) => ({
        OR: keyRanges(period).map(({ low, high }) => ({ spanKey: { gte: String(low), lte: String(high) } })),
      })),
    },
  },
};
