import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import * as corrections from '../corrections';
import type { Graph } from '../graph/graph';
import { listCorrections, loadCorrection } from '../loaders/corrections';
import { Loaders } from '../loaders/loaders';
import type { Connection } from '../schema/connections';
import { Correction, CorrectionArguments, CorrectionConnection } from '../schema/Correction';
import { FactChanges, NewFact, NoteArguments, PlaceInput } from '../schema/correctionInputs';
import { Evidence } from '../schema/Evidence';
import { Person } from '../schema/Person';

interface Context {
  graph: Graph;
  loaders: Loaders;
}

const FACT_ID = { description: 'The id of an activity or an interaction.' };

async function shown({ loaders }: Context, id: string): Promise<Correction> {
  return (await loadCorrection(loaders, id)) ?? corrections.unknownCorrection(id);
}

@Resolver(() => Correction)
export class CorrectionResolver {
  @Query(() => CorrectionConnection, { description: 'Corrections, the newest first.' })
  corrections(
    @Args(() => CorrectionArguments) filter: CorrectionArguments,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Connection<Correction>> {
    return listCorrections(loaders, filter);
  }

  @FieldResolver(() => ID, { nullable: true, description: 'The present id of the fact that it added or last edited.' })
  factId(@Root() { id }: Correction, @Ctx('loaders') loaders: Loaders): Promise<string | undefined> {
    return loaders.value(id, 'corrections/facts');
  }

  @FieldResolver(() => Person, { nullable: true, description: 'The person whom a merge made, or a split set apart.' })
  async person(@Root() { personKey }: Correction, @Ctx('loaders') loaders: Loaders): Promise<Person | undefined> {
    return personKey ? loaders.person(personKey) : undefined;
  }

  @Mutation(() => Correction, { description: 'Takes a fact out of the graph.' })
  async rejectFact(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.rejectFact(context.graph, id, note));
  }

  @Mutation(() => Correction, {
    description: 'Changes a fact, which may give it a new id. Its evidence keeps the words as written.',
  })
  async editFact(
    @Arg('id', () => ID, FACT_ID) id: string,
    @Arg('changes', () => FactChanges, { description: 'What is to change.' }) changes: FactChanges,
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.editFact(context.graph, id, changes, note));
  }

  @Mutation(() => Correction, { description: 'Adds a fact that the model missed, or that another source tells.' })
  async addFact(
    @Arg('fact', () => NewFact, { description: 'The fact and its evidence.' }) fact: NewFact,
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.addFact(context.graph, fact, note));
  }

  @Mutation(() => Correction, { description: 'Makes one person of two. Both ids go on working.' })
  async mergePeople(
    @Arg('keepId', () => ID, {
      description: 'Gives the id and name, unless the other has a page and this one has none.',
    })
    keepId: string,
    @Arg('mergeId', () => ID, { description: 'The other person.' }) mergeId: string,
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.mergePeople(context.graph, keepId, mergeId, note));
  }

  @Mutation(() => Correction, { description: 'Makes a new person of the one whom some documents tell of.' })
  async splitPerson(
    @Arg('id', () => ID, { description: 'The person who is really two.' }) id: string,
    @Arg('documentIds', () => [ID], { description: 'The documents that mean the other one.' }) documentIds: string[],
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.splitPerson(context.graph, id, documentIds, note));
  }

  @Mutation(() => Correction, {
    description: 'Moves the facts, visits and sites of a wrongly identified place to the right one.',
  })
  async fixPlace(
    @Arg('id', () => ID, { description: 'The wrong place.' }) id: string,
    @Arg('to', () => PlaceInput, { description: 'The right place.' }) to: PlaceInput,
    @Arg('documentId', () => ID, {
      nullable: true,
      description: 'Only in this document. Without it, in all present and future ones.',
    })
    documentId: string | null | undefined,
    @Args(() => NoteArguments) { note }: NoteArguments,
    @Ctx() context: Context,
  ): Promise<Correction> {
    return shown(context, await corrections.fixPlace(context.graph, id, to, documentId ?? undefined, note));
  }

  @Mutation(() => Correction, {
    description: 'Leaves the graph as if the correction had never been made, and returns it.',
  })
  async undoCorrection(
    @Arg('id', () => ID, { description: "The correction's id." }) id: string,
    @Ctx() context: Context,
  ): Promise<Correction> {
    const correction = await shown(context, id);
    await corrections.undoCorrection(context.graph, id);
    context.loaders.clear();
    return { ...correction, active: false };
  }
}

@Resolver(() => Evidence)
export class EvidenceCorrectionResolver {
  @FieldResolver(() => Correction, {
    nullable: true,
    description: 'The last correction that added or changed this telling. The fact may then differ from the words.',
  })
  async correction(
    @Root() { correctionId }: Evidence,
    @Ctx('loaders') loaders: Loaders,
  ): Promise<Correction | undefined> {
    return correctionId ? loadCorrection(loaders, correctionId) : undefined;
  }
}
