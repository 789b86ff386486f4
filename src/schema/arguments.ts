import { ArgsType, Field, Float, Int, type ClassType } from 'type-graphql';
import type { TimeValue } from '../domain/time';
import { ActivityTypeEnum, CategoryEnum, ListOrderEnum, StanceEnum } from './enums';
import { Edtf } from './Time';

const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;

@ArgsType()
export class PageArguments {
  @Field(() => Int, { defaultValue: DEFAULT_PAGE_SIZE, description: `The page size, at most ${MAX_PAGE_SIZE}.` })
  first!: number;

  @Field(() => String, { nullable: true, description: 'A cursor from the previous page.' })
  after?: string | null;
}

@ArgsType()
export class SearchArguments extends PageArguments {
  @Field(() => String, {
    nullable: true,
    description: 'Words that the name must hold, in any order, case or accents. If none does, typos are forgiven.',
  })
  search?: string | null;

  @Field(() => ListOrderEnum, { nullable: true, description: 'Unless given: the best match first, or else by name.' })
  orderBy?: string | null;
}

export interface Filtered {
  from?: TimeValue | null;
  to?: TimeValue | null;
  minConfidence?: number | null;
}

/** Adds a period and a least confidence to a set of arguments. */
export function filtered<Base extends object>(Arguments: ClassType<Base>): ClassType<Base & Filtered> {
  @ArgsType()
  class FilteredArguments extends (Arguments as ClassType) {
    @Field(() => Edtf, {
      nullable: true,
      description: 'Only facts that may reach this time or later. Leaves out undated ones.',
    })
    from?: TimeValue | null;

    @Field(() => Edtf, {
      nullable: true,
      description: 'Only facts that may start by this time. Leaves out undated ones.',
    })
    to?: TimeValue | null;

    @Field(() => Float, { nullable: true, description: 'Only facts with at least this confidence, from 0 to 1.' })
    minConfidence?: number | null;
  }
  return FilteredArguments as ClassType<Base & Filtered>;
}

@ArgsType()
export class FactArguments extends filtered(PageArguments) {}

@ArgsType()
export class TrajectoryArguments extends FactArguments {
  @Field(() => [ActivityTypeEnum], { nullable: true, description: 'Only activities of these types.' })
  types?: string[] | null;

  @Field(() => [CategoryEnum], { nullable: true, description: 'Only activities of these categories.' })
  categories?: string[] | null;
}

@ArgsType()
export class InteractionArguments extends FactArguments {
  @Field(() => [StanceEnum], { nullable: true, description: 'Only these stances.' })
  stances?: string[] | null;
}
