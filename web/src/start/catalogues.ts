/** The things that can be looked up by name, each as a page of like entries. */
import { ask } from '../api/ask';
import { graphql } from '../api/graphql';
import type { Page } from '../api/pages';
import { lifeHref, placeHref, tripHref } from '../shell/address';
import { counted, lifeSpan } from '../ui/words';

export interface Entry {
  id: string;
  name: string;
  detail: string;
  aside: string;
}

interface Request {
  search: string | null;
  first: number;
  after: string | null;
}

export interface Catalogue {
  name: string;
  hrefOf: (id: string) => string;
  find: (request: Request, signal: AbortSignal) => Promise<Page<Entry>>;
}

const FIND_PEOPLE = graphql(`
  query FindPeople($search: String, $first: Int!, $after: String, $orderBy: ListOrder) {
    people(search: $search, first: $first, after: $after, orderBy: $orderBy) {
      nodes {
        id
        name
        born
        died
        factCount
        documents {
          id
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const FIND_PLACES = graphql(`
  query FindPlaces($search: String, $first: Int!, $after: String, $orderBy: ListOrder) {
    places(search: $search, first: $first, after: $after, orderBy: $orderBy) {
      nodes {
        id
        name
        factCount
        within {
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const FIND_TRIPS = graphql(`
  query FindTrips($search: String, $first: Int!, $after: String) {
    documents(search: $search, first: $first, after: $after, kind: TRAVELOGUE) {
      nodes {
        id
        name
        subject {
          name
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

/** With nothing to match, those with the most facts come first. */
function ordered(request: Request): Request & { orderBy: 'FACTS' | null } {
  return { ...request, orderBy: request.search ? null : 'FACTS' };
}

function entries<Node extends { id: string; name: string; factCount?: number }>(
  found: Page<Node>,
  detailOf: (node: Node) => string,
): Page<Entry> {
  const nodes = found.nodes.map((node) => ({
    ...node,
    detail: detailOf(node),
    aside: node.factCount ? counted(node.factCount, 'fact') : '',
  }));
  return { ...found, nodes };
}

export const PEOPLE: Catalogue = {
  name: 'People',
  hrefOf: lifeHref,
  async find(request, signal) {
    const { people } = await ask(FIND_PEOPLE, ordered(request), signal);
    return entries(people, (person) => lifeSpan(person) || (person.documents.length > 0 ? '' : 'named in other texts'));
  },
};

export const PLACES: Catalogue = {
  name: 'Places',
  hrefOf: placeHref,
  async find(request, signal) {
    const { places } = await ask(FIND_PLACES, ordered(request), signal);
    return entries(places, ({ within }) => within.map(({ name }) => name).join(', '));
  },
};

export const TRIPS: Catalogue = {
  name: 'Trips',
  hrefOf: tripHref,
  async find(request, signal) {
    const { documents } = await ask(FIND_TRIPS, request, signal);
    return entries(documents, ({ subject }) => subject?.name ?? '');
  },
};
