import { initGraphQLTada } from 'gql.tada';
import type { introspection } from './schema';

/** Parses a query, and types its variables and result from the schema. */
export const graphql = initGraphQLTada<{
  introspection: introspection;
  scalars: { ID: string; Edtf: string | number };
  disableMasking: true;
}>();

export type { ResultOf, TadaDocumentNode as Operation, VariablesOf } from 'gql.tada';

export type Category = ReturnType<typeof graphql.scalar<'Category'>>;
export type ActivityType = ReturnType<typeof graphql.scalar<'ActivityType'>>;
export type Stance = ReturnType<typeof graphql.scalar<'Stance'>>;
export type MentionStatus = ReturnType<typeof graphql.scalar<'MentionStatus'>>;
