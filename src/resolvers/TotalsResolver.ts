import { Ctx, FieldResolver, Query, Resolver } from 'type-graphql';
import { Loaders } from '../loaders/loaders';
import { Totals, YearsCovered } from '../schema/Totals';

@Resolver(() => Totals)
export class TotalsResolver {
  @Query(() => Totals, { description: 'How much the graph holds.' })
  async totals(@Ctx('loaders') loaders: Loaders): Promise<Totals> {
    return (await loaders.read<Totals>('read/totals'))[0]!;
  }

  @FieldResolver(() => YearsCovered, { description: 'The earliest and the latest date.' })
  async years(@Ctx('loaders') loaders: Loaders): Promise<YearsCovered> {
    return (await loaders.read<YearsCovered>('read/yearsCovered'))[0]!;
  }
}
