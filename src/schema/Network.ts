import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { filtered } from './arguments';
import { StanceEnum } from './enums';
import { Interaction } from './facts';
import { Person } from './Person';
import { atMost } from './sizes';

export const MAX_NETWORK_SIZE = 5000;
export const LINKS_PER_PERSON = 20;
export const MAX_DEPTH = 6;
/** cypher/read/chain.cypher allows two relationships for each. */
export const MAX_CHAIN_LENGTH = 20;

@ObjectType({ simpleResolvers: true, description: 'A person in a network.' })
export class NetworkMember {
  @Field(() => Person, { description: 'Who it is.' })
  person!: Person;

  @Field(() => Int, { nullable: true, description: 'The steps from `personId`, if one was given.' })
  depth!: number | null;

  @Field(() => Int, { description: 'Their links in this network.' })
  degree!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'All the interactions of two people that pass the filters. It has no direction.',
})
export class NetworkLink {
  @Field(() => ID, { description: 'The id of one person.' })
  sourceId!: string;

  @Field(() => ID, { description: 'The id of the other.' })
  targetId!: string;

  @Field(() => Int, { description: 'How many interactions. `crossings` with `withPersonId` gives their evidence.' })
  count!: number;

  @Field(() => StanceEnum, { description: 'The commonest stance. Ties go to adversarial, then cooperative.' })
  stance!: string;

  @Field(() => Int, { description: 'How many were cooperative.' })
  cooperative!: number;

  @Field(() => Int, { description: 'How many were adversarial.' })
  adversarial!: number;

  @Field(() => Int, { description: 'How many were neutral.' })
  neutral!: number;
}

// The sizes are for each person that `first` allows.
@ObjectType({ simpleResolvers: true, description: 'People, and the stated interactions among them.' })
export class Network {
  @Field(() => [NetworkMember], { description: 'The nearest first, then the best connected.', complexity: atMost(1) })
  members!: NetworkMember[];

  @Field(() => [NetworkLink], {
    description: `The strongest first, at most ${LINKS_PER_PERSON} times \`first\`.`,
    complexity: atMost(LINKS_PER_PERSON),
  })
  links!: NetworkLink[];

  @Field(() => Boolean, { description: 'Whether `first` left people or links out.' })
  truncated!: boolean;
}

@ObjectType({
  simpleResolvers: true,
  description: 'A shortest way from one person to another through stated interactions.',
})
export class Chain {
  @Field(() => [Person], { description: 'From the one to the other.', complexity: atMost(MAX_CHAIN_LENGTH + 1) })
  people!: Person[];

  @Field(() => [Interaction], {
    description: 'What links each person to the next.',
    complexity: atMost(MAX_CHAIN_LENGTH),
  })
  interactions!: Interaction[];
}

@ArgsType()
class StanceArguments {
  @Field(() => [StanceEnum], { nullable: true, description: 'Only interactions with these stances.' })
  stances?: string[] | null;
}

@ArgsType()
export class NetworkArguments extends filtered(StanceArguments) {
  @Field(() => ID, { nullable: true, description: 'The centre. Without one, the people with the most interactions.' })
  personId?: string | null;

  @Field(() => Int, { defaultValue: 1, description: `How many steps from the centre, at most ${MAX_DEPTH}.` })
  depth!: number;

  @Field(() => Int, { defaultValue: 500, description: `The most people to return, at most ${MAX_NETWORK_SIZE}.` })
  first!: number;
}

@ArgsType()
export class ChainArguments extends filtered(StanceArguments) {
  @Field(() => ID, { description: 'Where the chain starts.' })
  fromPersonId!: string;

  @Field(() => ID, { description: 'Where it ends.' })
  toPersonId!: string;
}
