import { z } from 'zod/mini';
import { KINDS, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, type Kind } from '../domain/document';
import { LifepathsError, messageOf } from '../domain/errors';
import { canonicalUrl, normalTitle, titleOfUrl } from './wikipedia/titles';

const name = z.pipe(
  z.nullish(
    z.union(
      [z.string().check(z.maxLength(MAX_NAME_LENGTH, `is longer than ${MAX_NAME_LENGTH} characters`)), z.number()],
      'must be a string or a number',
    ),
  ),
  z.transform(
    (value: string | number | null | undefined) =>
      String(value ?? '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || null,
  ),
);

const textField = z
  .string({ error: (issue) => (issue.input === undefined ? 'is missing' : 'must be a string') })
  .check(z.maxLength(MAX_TEXT_LENGTH, `is longer than ${MAX_TEXT_LENGTH} characters`), z.regex(/\S/, 'is empty'));

// Other programs use this key for their own ends, so another value is no error.
const kind = z.pipe(
  z.optional(z.unknown()),
  z.transform((value) => KINDS.find((known) => typeof value === 'string' && known === value.trim().toLowerCase())),
);

export const documentFields = z.object(
  { id: name, title: name, text: textField, kind: z.optional(kind) },
  'must be an object',
);

function refined(refine: (value: string) => string | null): z.ZodMiniType<string | null, unknown> {
  return z.pipe(
    name,
    z.transform((value: string | null) => value && refine(value)),
  );
}

/** Where a document comes from, and whom it is about. */
export const pageFields = z.object({
  // A blog's "url" is a path within the site, which identifies nothing outside it.
  url: z.catch(refined(canonicalUrl), null),
  revision: z.catch(name, null),
  wikipedia: refined((value) => titleOfUrl(value) ?? normalTitle(value)).check(
    z.refine((title) => !title?.includes('://'), 'must be the title or the address of an English Wikipedia page'),
  ),
  wikidata: refined((value) => value.replace(/^https?:\/\/\w+\.wikidata\.org\/\w+\//, '').toUpperCase()).check(
    z.refine((id) => !id || /^Q[1-9]\d*$/.test(id), 'must be an id such as Q7186'),
  ),
});

/** Blogs also give an author as a list, or as an object with a name. */
const author = z.pipe(
  z.transform((value: unknown) => {
    const first: unknown = Array.isArray(value) ? value[0] : value;
    return typeof first === 'object' && first ? (first as { name?: unknown }).name : first;
  }),
  name,
);
export const travelogueFields = z.object({ author: z.optional(author), date: name });

export function kindOf(fields: Record<string, unknown>): Kind | undefined {
  return kind.parse(fields.kind);
}

const mention = z.pipe(name, z.string('is missing') as z.ZodMiniString<string | null>);
export const candidateFields = z.object(
  {
    title: name,
    text: textField,
    people: z
      .array(mention, 'must be a list of one or two names')
      .check(z.minLength(1, 'is empty'), z.maxLength(2, 'has more than two names')),
    time: mention,
    place: mention,
  },
  'must be an object',
);

/** Checks a record against its schema. Keys count in any letter case. */
export function readFields<Fields>(schema: z.ZodMiniType<Fields, unknown>, record: unknown): Fields {
  const entries = typeof record === 'object' && record && !Array.isArray(record) ? Object.entries(record) : undefined;
  const result = schema.safeParse(
    entries ? { ...Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])), ...record! } : record,
  );
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new LifepathsError('BAD_INPUT', `${path.length ? `"${path.join('.')}"` : 'the line'} ${message}`);
}

export function parseJsonLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new LifepathsError(
      'BAD_INPUT',
      `is not valid JSON (${messageOf(error)}). JSON Lines has one whole object on each line`,
    );
  }
}
