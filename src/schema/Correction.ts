import { ArgsType, Field, ID, ObjectType } from 'type-graphql';
import { CORRECTION_KINDS } from '../domain/correction';
import { PageArguments } from './arguments';
import { connectionOf } from './connections';
import { enumOf } from './enums';

const CorrectionKindEnum = enumOf('CorrectionKind', CORRECTION_KINDS, 'The mutation that made a correction.');

@ObjectType({
  description: "A user's change to the graph. It is kept apart from what was extracted, and can be undone.",
})
export class Correction {
  @Field(() => ID, { description: 'Pass it to `undoCorrection`.' })
  id!: string;

  @Field(() => CorrectionKindEnum, { description: 'What sort of change it is.' })
  kind!: string;

  @Field(() => String, { description: 'What it does, in one line.' })
  summary!: string;

  @Field(() => String, { nullable: true, description: 'The reason that was given.' })
  note!: string | null;

  @Field(() => String, { description: 'When it was made, in ISO 8601.' })
  createdAt!: string;

  @Field(() => Boolean, { description: 'False while the graph does not hold what it corrects, as after a deletion.' })
  active!: boolean;

  personKey!: string | null;
}

export const CorrectionConnection = connectionOf(Correction);

@ArgsType()
export class CorrectionArguments extends PageArguments {
  @Field(() => ID, { nullable: true, description: 'Only those that name this document, or take effect in it.' })
  documentId?: string | null;
}
