import { Arg, Ctx, FieldResolver, ID, Info, Query, Resolver, Root } from 'type-graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { compareText } from '../domain/ids';
import { Loaders } from '../loaders/loaders';
import { selected } from '../loaders/wants';
import { Evidence } from '../schema/Evidence';
import { Activity, Interaction, type Fact } from '../schema/facts';
import { Person } from '../schema/Person';
import { Presence } from '../schema/Presence';

const EVIDENCE = { description: 'Every telling of the fact, the surest first.' };
const FACT_ID = { description: "The fact's id." };

function surestFirst({ evidence }: Fact): Evidence[] {
  return evidence.toSorted(
    (a, b) =>
      b.confidence - a.confidence || compareText(a.document.id, b.document.id) || a.sentence.start - b.sentence.start,
  );
}

@Resolver(() => Activity)
export class ActivityResolver {
  @Query(() => Activity, { nullable: true, description: 'The activity with this id, or null.' })
  async activity(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Fact | undefined> {
    return id.startsWith('activity:') ? loaders.fact(id, selected(info)) : undefined;
  }

  @FieldResolver(() => Person, { description: 'Who did it.' })
  person(@Root() { people }: Fact): Person {
    return people[0]!;
  }

  @FieldResolver(() => [Evidence], EVIDENCE)
  evidence(@Root() fact: Fact): Evidence[] {
    return surestFirst(fact);
  }
}

@Resolver(() => Interaction)
export class InteractionResolver {
  @Query(() => Interaction, { nullable: true, description: 'The interaction with this id, or null.' })
  async interaction(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Ctx('loaders') loaders: Loaders,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Fact | undefined> {
    return id.startsWith('interaction:') ? loaders.fact(id, selected(info)) : undefined;
  }

  @FieldResolver(() => [Person], { description: 'The two people, in the order of their spans in the evidence.' })
  people(@Root() { people }: Fact): Person[] {
    return people.toSorted((a, b) => compareText(a.id, b.id));
  }

  @FieldResolver(() => [Evidence], EVIDENCE)
  evidence(@Root() fact: Fact): Evidence[] {
    return surestFirst(fact);
  }
}

@Resolver(() => Presence)
export class PresenceEvidenceResolver {
  @FieldResolver(() => [Evidence], EVIDENCE)
  evidence(@Root() fact: Fact): Evidence[] {
    return surestFirst(fact);
  }
}
