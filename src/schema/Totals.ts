import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'How much the graph holds.' })
export class Totals {
  @Field(() => Int, { description: 'Subjects, and all others with a fact.' })
  people!: number;

  @Field(() => Int, { description: 'Activities, each once however often it is told.' })
  activities!: number;

  @Field(() => Int, { description: 'Interactions, each once however often it is told.' })
  interactions!: number;

  @Field(() => Int, { description: 'Places, with the regions and countries that contain them.' })
  places!: number;

  @Field(() => Int, { description: 'Documents of every kind.' })
  documents!: number;

  @Field(() => Int, { description: 'The visits that travelogues tell.' })
  visits!: number;
}

@ObjectType({ description: 'The years that dated facts cover. 44 BC is -43.' })
export class YearsCovered {
  @Field(() => Int, { nullable: true, description: 'Null if nothing is dated.' })
  first!: number | null;

  @Field(() => Int, { nullable: true, description: 'Null if nothing is dated.' })
  last!: number | null;
}
