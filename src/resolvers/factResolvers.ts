import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Loaders } from '../loaders/loaders';
import { Evidence } from '../schema/Evidence';
import { Activity, Interaction } from '../schema/facts';
import { Person } from '../schema/Person';

const EVIDENCE = 'Every telling of the fact, the surest first.';

@Resolver(() => Activity)
export class ActivityResolver {
  @FieldResolver(() => Person, { description: 'Who did it.' })
  person(@Root() { personIds }: Activity, @Ctx('loaders') loaders: Loaders): Promise<Person | undefined> {
    return loaders.person(personIds[0]!);
  }

  @FieldResolver(() => [Evidence], { description: EVIDENCE })
  evidence(@Root() { id }: Activity, @Ctx('loaders') loaders: Loaders): Promise<Evidence[]> {
    return loaders.evidence('Activity', id);
  }
}

@Resolver(() => Interaction)
export class InteractionResolver {
  @FieldResolver(() => [Person], { description: 'The two people, in the order of their spans in the evidence.' })
  people(@Root() { personIds }: Interaction, @Ctx('loaders') loaders: Loaders): Promise<(Person | undefined)[]> {
    return Promise.all(personIds.toSorted().map((id) => loaders.person(id)));
  }

  @FieldResolver(() => [Evidence], { description: EVIDENCE })
  evidence(@Root() { id }: Interaction, @Ctx('loaders') loaders: Loaders): Promise<Evidence[]> {
    return loaders.evidence('Interaction', id);
  }
}
