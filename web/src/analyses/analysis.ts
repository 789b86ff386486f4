import { Kind, valueFromASTUntyped, type FieldNode, type OperationDefinitionNode } from 'graphql';
import type { ReactNode } from 'react';
import type { Operation } from '../api/graphql';

export type Row = Record<string, string | number | null>;
/** Single figures, and tables. */
export type Result = Record<string, Row[string] | Row[]>;
export type Variables = Record<string, unknown>;

export interface Analysis {
  /** That of its query in the API. */
  name: string;
  title: string;
  about: string;
  query: Operation<Record<string, Result>, Variables>;
  /** Each variable of the query, with its default. */
  defaults: Variables;
  draw: (result: Result, variables: Variables) => ReactNode;
}

interface Definition<Data, Asked> extends Pick<Analysis, 'title' | 'about'> {
  query: Operation<Data, Asked>;
  draw: (result: Data[keyof Data], variables: Required<Asked>) => ReactNode;
}

/** Checks a chart against the result of its query. The query also gives the name and the settings. */
export function analysis<Data, Asked>(definition: Definition<Data, Asked>): Analysis {
  const operation = definition.query.definitions.find(
    ({ kind }) => kind === Kind.OPERATION_DEFINITION,
  ) as OperationDefinitionNode;
  const defaults = operation.variableDefinitions!.map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  return {
    ...(definition as unknown as Analysis),
    name: (operation.selectionSet.selections[0] as FieldNode).name.value,
    defaults: Object.fromEntries(defaults) as Variables,
  };
}
