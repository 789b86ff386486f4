import { parse as parseToml } from 'smol-toml';
import { LineCounter, parse as parseYaml, YAMLError } from 'yaml';
import { LifepathsError, messageOf } from '../../domain/errors';

const FRONT_MATTER =
  /^\s*(?:---[ \t]*\r?\n(?<yaml>(?:[ \t]*(?:#.*)?\r?\n){0,20}\w[\w -]*:[^]*?)\r?\n(?:---|\.\.\.)|\+\+\+[ \t]*\r?\n(?<toml>[^]*?)\r?\n\+\+\+)[ \t]*(?:\r?\n|$)/;

/** The YAML parser compares each key with every other. */
const MAX_LENGTH = 50_000;

function parse(yaml: string | undefined, toml: string | undefined): object {
  if ((yaml ?? toml)!.length > MAX_LENGTH)
    throw new LifepathsError('TOO_LARGE', `its front matter is longer than ${MAX_LENGTH} characters`);
  const lineCounter = new LineCounter();
  try {
    // The failsafe schema keeps every value as it was typed: "id: 007" is no number.
    // Pretty errors take quadratic time, and warnings would go to the terminal.
    const options = { schema: 'failsafe', prettyErrors: false, logLevel: 'error', lineCounter } as const;
    return yaml ? (parseYaml(`\n${yaml}`, options) as object) : parseToml(`\n${toml}\n`);
  } catch (error) {
    const where = error instanceof YAMLError ? ` at line ${lineCounter.linePos(error.pos[0]).line}` : '';
    const cause = messageOf(error).split(/:?\n/)[0]! + where;
    throw new LifepathsError('BAD_INPUT', `its front matter is not valid ${yaml ? 'YAML' : 'TOML'}: ${cause}`);
  }
}

/** Parts a post into the filled keys of its YAML or TOML front matter, in lower case, and the rest. */
export function splitFrontMatter(source: string): { fields: Record<string, unknown>; body: string } {
  const match = FRONT_MATTER.exec(source);
  if (!match) return { fields: {}, body: source };
  const entries = Object.entries(parse(match.groups!.yaml, match.groups!.toml)).flatMap(
    ([key, value]): [string, unknown][] =>
      value ? [[key.toLowerCase(), value instanceof Date ? value.toISOString() : value]] : [],
  );
  return { fields: Object.fromEntries(entries), body: source.slice(match[0].length) };
}
