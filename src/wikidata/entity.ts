/** The part of Wikidata's JSON that is read. */
import { z } from 'zod';
import { CLAIM_NAMES, type ClaimProperty } from './claimNames';
import type { WikidataTime } from './time';

export const ITEM_ID = /^Q[1-9]\d{0,8}$/;

interface Snak<Value> {
  value: Value | undefined;
  /** Wikidata says that there is a value, but not which. */
  isUnknown: boolean;
}

export interface Statement<Value> {
  mainsnak: Snak<Value>;
  rank: 'preferred' | 'normal' | 'deprecated';
  /** Start, end, and "circa" among other circumstances. */
  qualifiers: { P580: Snak<WikidataTime>[]; P582: Snak<WikidataTime>[]; P1480: Snak<string>[] };
}

/** Dumps write an empty map as `[]`. */
function map<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => (!value || (Array.isArray(value) && !value.length) ? {} : value), z.object(shape));
}

/** Among a hundred million items some values are nonsense. Each counts as unknown, and does not stop a run. */
function snak<Value>(value: z.ZodType<Value>): z.ZodType<Snak<Value>> {
  return z
    .object({ snaktype: z.string().optional(), datavalue: z.object({ value }).optional().catch(undefined) })
    .transform(({ snaktype, datavalue }) => ({ value: datavalue?.value, isUnknown: snaktype === 'somevalue' }));
}

// Some tools write every number as text.
const number = z.union([z.number(), z.string().regex(/\d/).transform(Number).pipe(z.number())]);

// Older dumps give only the number.
const itemId = z
  .object({ id: z.string().optional(), 'numeric-id': number.optional() })
  .transform((value) => value.id ?? `Q${value['numeric-id']}`)
  .pipe(z.string().regex(ITEM_ID));
const time = z.object({ time: z.string(), precision: number, calendarmodel: z.string().optional() });
const earthPoint = z.object({
  latitude: number.pipe(z.number().min(-90).max(90)),
  longitude: number.pipe(z.number().min(-360).max(360)),
  globe: z.string().endsWith('/Q2').nullish(),
});

function list<Element>(element: z.ZodType<Element>): z.ZodType<Element[]> {
  return z.array(element).default([]);
}

const qualifiers = map({ P580: list(snak(time)), P582: list(snak(time)), P1480: list(snak(itemId)) });

function statements<Value>(value: z.ZodType<Value>): z.ZodType<Statement<Value>[]> {
  const rank = z.enum(['preferred', 'normal', 'deprecated']).default('normal');
  return list(z.object({ mainsnak: snak(value), rank, qualifiers }));
}

const pointers = statements(itemId);
const label = z.object({ value: z.string() }).optional();

export const entitySchema = z.object({
  id: z.string().regex(ITEM_ID),
  labels: map({ en: label, mul: label }),
  sitelinks: map({ enwiki: z.object({ title: z.string() }).optional() }),
  claims: map({
    ...(Object.fromEntries(Object.keys(CLAIM_NAMES).map((id) => [id, pointers])) as Record<
      ClaimProperty,
      typeof pointers
    >),
    P31: pointers,
    P569: statements(time),
    P570: statements(time),
    P625: statements(earthPoint),
    P1566: statements(z.string().regex(/^\d{1,9}$/)),
  }),
});

export type Entity = z.infer<typeof entitySchema>;
