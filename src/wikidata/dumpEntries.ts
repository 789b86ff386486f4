import { LifepathsError, messageOf } from '../domain/errors';
import { readLines, type Line } from '../sources/lines';

/** One entity as JSON text, not yet parsed. */
export interface Entry {
  text: string;
  /** Counts entities from 1. */
  position: number;
  /** Its line, where it has one of its own. */
  line?: number;
  bytesRead: number;
}

const MAX_WHOLE_LENGTH = 100_000_000;
const ONE_ENTITY = /^\{(?!\s*"(?:entities|error|warnings|success)").*\},?$/s;

function fault(message: string): LifepathsError {
  return new LifepathsError('BAD_INPUT', message);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault(`is cut off or is not JSON (${messageOf(error)})`);
  }
}

/** The entities of an API reply or a list, or a single one. A reply also lists those that it did not find. */
export function entitiesIn(json: unknown): object[] {
  const { entities } = Object(json) as { entities?: object };
  const found: unknown[] = entities ? Object.values(entities) : [json].flat();
  return found.map((entity) => Object(entity) as object).filter((entity) => !('missing' in entity));
}

/** A file laid out in any other way than a dump has to be parsed at once. */
async function* wholeFile(start: string, rest: AsyncIterable<Line>): AsyncGenerator<Entry, void> {
  let json = start;
  for await (const { text } of rest) {
    json += `\n${text}`;
    if (json.length > MAX_WHOLE_LENGTH)
      throw new LifepathsError('TOO_LARGE', 'is over 100 MB, so it must hold one entity a line, as dumps do');
  }
  for (const [index, entity] of entitiesIn(parseJson(json)).entries())
    yield { text: JSON.stringify(entity), position: index + 1, bytesRead: 0 };
}

/** The entities of a dump, which has one a line, with or without the brackets and commas of a list. */
export async function* dumpEntries(file: string): AsyncGenerator<Entry, void> {
  const lines = readLines(file);
  let isOpen = false;
  let last: Entry | undefined;
  for await (const { text: raw, number: line, bytesRead } of lines) {
    const text = raw.trim();
    if (text === '[' || text === ']') isOpen = text === '[';
    else if (text && !last && !ONE_ENTITY.test(text)) return yield* wholeFile(isOpen ? `[${text}` : text, lines);
    else if (text) {
      const json = text.endsWith(',') ? text.slice(0, -1) : text;
      if (!json.startsWith('{') || !json.endsWith('}')) throw fault(`line ${line} is cut off or is not an entity`);
      yield (last = { text: json, position: (last?.position ?? 0) + 1, line, bytesRead });
    }
  }
  if (isOpen) throw fault(`is cut off after line ${last?.line ?? 1}: the closing ] is missing`);
  if (!last) throw fault('holds no entities');
  // Most lines are never parsed, and a cut may fall just after a brace.
  parseJson(last.text);
}
