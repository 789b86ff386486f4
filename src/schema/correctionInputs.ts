import { ArgsType, Field, Float, ID, InputType } from 'type-graphql';
import type { ActivityType, Role, Stance } from '../domain/taxonomy';
import type { TimeValue } from '../domain/time';
import { ActivityTypeEnum, RoleEnum, StanceEnum } from './enums';
import { Edtf } from './Time';

@InputType({ description: 'A person, by either field.' })
export class PersonInput {
  @Field(() => ID, { nullable: true, description: 'Someone in the graph.' })
  id?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A name, which is identified as if the document had written it.',
  })
  name?: string | null;
}

@InputType({ description: 'A place, by `id` or by `name`.' })
export class PlaceInput {
  @Field(() => ID, { nullable: true, description: 'A place in the graph.' })
  id?: string | null;

  @Field(() => String, { nullable: true, description: 'A name for the gazetteer, such as "Perth, Scotland".' })
  name?: string | null;

  @Field(() => Float, { nullable: true, description: 'With `name` and `longitude`, makes a site at this point.' })
  latitude?: number | null;

  @Field(() => Float, { nullable: true, description: 'Degrees east.' })
  longitude?: number | null;
}

@InputType()
abstract class FactFields {
  @Field(() => ActivityTypeEnum, { nullable: true, description: "An activity's type." })
  type?: ActivityType | null;

  @Field(() => RoleEnum, { nullable: true, description: "An activity's role. Null is none." })
  role?: Role | null;

  @Field(() => StanceEnum, { nullable: true, description: "An interaction's stance." })
  stance?: Stance | null;

  @Field(() => Edtf, { nullable: true, description: 'A date, or a range such as "1914/1918". Null is undated.' })
  time?: TimeValue | null;
}

const PEOPLE = 'The person of an activity, or both people of an interaction.';

@InputType({ description: 'New values for a fact. A field that is left out stays as it is.' })
export class FactChanges extends FactFields {
  @Field(() => [PersonInput], { nullable: true, description: PEOPLE })
  people?: PersonInput[] | null;

  @Field(() => PlaceInput, { nullable: true, description: 'Where it happened.' })
  place?: PlaceInput | null;
}

@InputType({ description: 'An activity (with `type`) or an interaction (with `stance`), and the evidence for it.' })
export class NewFact extends FactFields {
  @Field(() => [PersonInput], { description: PEOPLE })
  people!: PersonInput[];

  @Field(() => PlaceInput, { description: 'Where it happened.' })
  place!: PlaceInput;

  @Field(() => ID, { nullable: true, description: 'The document that tells it. Give `quote` too.' })
  documentId?: string | null;

  @Field(() => String, { nullable: true, description: 'The words of that document that tell it.' })
  quote?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'In place of those two: a citation of a source outside the graph.',
  })
  source?: string | null;
}

@ArgsType()
export class NoteArguments {
  @Field(() => String, { nullable: true, description: 'Why, for those who read the list of corrections.' })
  note?: string | null;
}
