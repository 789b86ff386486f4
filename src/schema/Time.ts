import { GraphQLError, GraphQLScalarType } from 'graphql';
import { Field, Int, ObjectType } from 'type-graphql';
import { parseEdtf, toEdtf, type TimeValue } from '../domain/time';
import { PrecisionEnum } from './enums';

export const Edtf = new GraphQLScalarType<TimeValue, string>({
  name: 'Edtf',
  description: 'A year such as 1905, or an EDTF string such as "1905-03", "1905-03-14" or "192X". 44 BC is -43.',
  parseValue(input) {
    const isYear = (typeof input === 'number' || typeof input === 'string') && /^-?\d{1,4}$/.test(String(input));
    const value = parseEdtf(
      isYear ? toEdtf({ start: { year: Number(input) }, end: { year: Number(input) } }) : String(input),
    );
    if (!value)
      throw new GraphQLError(`Expected a year or a date such as "1905-03-14", but got ${JSON.stringify(input)}.`);
    return value;
  },
});

@ObjectType({ simpleResolvers: true, description: 'When something happened, no more precisely than the text says.' })
export class Time {
  @Field(() => String, { description: 'The value in EDTF (ISO 8601-2).' })
  edtf!: string;

  @Field(() => String, { description: 'The value as people write it.' })
  name!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The first possible day. An open start is bounded by the birth, if known.',
  })
  earliest!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'The last possible day. An open end is bounded by the death, if known.',
  })
  latest!: string | null;

  @Field(() => Int, { nullable: true, description: 'The year of `earliest`.' })
  startYear!: number | null;

  @Field(() => Int, { nullable: true, description: 'The year of `latest`.' })
  endYear!: number | null;

  @Field(() => PrecisionEnum, { description: 'That of its coarser end.' })
  precision!: string;

  @Field(() => Boolean, { description: 'Whether the text says "about", or gives an age.' })
  approximate!: boolean;

  @Field(() => Boolean, { description: 'Whether it was worked out from another date, or bounded by the life.' })
  inferred!: boolean;
}
