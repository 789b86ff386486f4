/** The GraphQL types of the analyses, made from their catalogue. */
import { ArgsType, Field, Float, ID, InputType, Int, ObjectType, type ClassType } from 'type-graphql';
import type { Analysis, Column } from '../analysis/catalogue';
import { COHORT, PARAMETERS, PLACE_LEVELS, type Kinds, type Parameter } from '../analysis/parameters';
import { GroupSourceEnum } from './Affiliation';
import { ActivityTypeEnum, enumOf, StanceEnum } from './enums';
import { atMost } from './sizes';

/** The longest list in an answer. Every analysis at once still fits in one query. */
export const MAX_ROWS = 20_000;
export const DEFAULT_LIMIT = 5000;

const TYPES: Record<keyof Kinds, object> = {
  int: Int,
  float: Float,
  flag: Boolean,
  text: String,
  id: ID,
  activityType: ActivityTypeEnum,
  stance: StanceEnum,
  groupSource: GroupSourceEnum,
  placeLevel: enumOf('PlaceLevel', PLACE_LEVELS, "A level of today's map."),
};

type Fields = [name: string, field: PropertyDecorator][];

function classOf(kind: ClassDecorator, fields: Fields): ClassType {
  const made = class {};
  for (const [name, field] of fields) field(made.prototype, name);
  kind(made);
  return made;
}

function inputField({ kind, isList, description, range }: Parameter, defaultValue?: unknown): PropertyDecorator {
  return Field(() => (isList ? [TYPES[kind]] : TYPES[kind]), {
    nullable: true,
    defaultValue,
    description: range ? `${description} From ${range[0]} to ${range[1]}.` : description,
  });
}

function outputFields(columns: Record<string, Column>): Fields {
  return Object.entries(columns).map(([name, [kind, description]]) => [
    name,
    Field(() => TYPES[kind.replace('?', '') as keyof Kinds], { nullable: kind.endsWith('?'), description }),
  ]);
}

function capitalised(name: string): string {
  return name[0]!.toUpperCase() + name.slice(1);
}

const CohortInput = classOf(
  InputType('Cohort', { description: 'The people and facts to analyse. An interaction needs both its people in it.' }),
  Object.entries(COHORT).map(([name, parameter]) => [name, inputField(parameter)]),
);

export function argumentsOf({ defaults }: Analysis): ClassType {
  return classOf(ArgsType(), [
    ['cohort', Field(() => CohortInput, { nullable: true, description: 'If left out, the whole graph.' })],
    ...Object.entries(defaults).map(([name, value]): Fields[number] => {
      const parameter: Parameter = PARAMETERS[name as keyof typeof PARAMETERS];
      return [
        name,
        name === 'limit' ? inputField({ ...parameter, range: undefined }, DEFAULT_LIMIT) : inputField(parameter, value),
      ];
    }),
  ]);
}

export function resultTypeOf(name: string, { description, summary, tables }: Analysis): ClassType {
  const lists = Object.entries(tables).map(([table, { description, columns }]): Fields[number] => {
    const row = classOf(ObjectType(capitalised(name) + capitalised(table), { description }), outputFields(columns));
    return [table, Field(() => [row], { description: `Each item: ${description}`, complexity: atMost(MAX_ROWS) })];
  });
  return classOf(ObjectType(capitalised(name), { description }), [...outputFields(summary), ...lists]);
}
