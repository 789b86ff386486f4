import { refuse } from '../domain/errors';
import type { ExtractorSettings } from '../extraction/settings';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4000;
export const DEFAULT_TIMEOUT_SECONDS = 30;
export const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

export const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?)$/i;
const LEAST_TOKEN_LENGTH = 16;

export interface ServiceOptions {
  /** 127.0.0.1 unless given. Any other than loopback needs `token` or `public`. */
  host?: string;
  /** 4000 unless given. 0 takes any free port. */
  port?: number;
  /** What changes need, and beyond loopback reads too. Without one, nothing can be changed. */
  token?: string;
  /** Lets anyone who can reach the address read the graph. */
  public?: boolean;
  /** The names under which a proxy forwards requests. */
  allowHost?: string[];
  /** A tile server for the explorer's maps, such as `https://tile.example.org/{z}/{x}/{y}.png`. */
  tiles?: string;
  /** How many seconds a transaction may take. 30 unless given. */
  timeout?: number;
  /** Logs are JSON lines on standard error. `info` adds one for each request. `warn` unless given. */
  logLevel?: (typeof LOG_LEVELS)[number];
  /** Has Neo4j plan the commonest queries in the background, once the service listens. */
  warmUp?: boolean;
  /** How texts that clients send are read. */
  extraction?: Partial<ExtractorSettings>;
}

export interface Service {
  /** Where the explorer is. GraphQL is at `/graphql` below it. */
  url: string;
  /** Lets running requests finish, then stops. */
  close(): Promise<void>;
}

/** Whether other machines can reach the service, directly or through a proxy. */
export function isExposed({ host = DEFAULT_HOST, allowHost = [] }: ServiceOptions): boolean {
  return !LOOPBACK.test(host) || allowHost.length > 0;
}

/** The source that lets a page load these tiles, and nothing wider. */
export function tileSource(template: string): string {
  const [, origin] = /^(https?:\/\/(?:\{s\}\.)?[a-z\d.-]+(?::\d+)?)\/\S*$/i.exec(template) ?? [];
  if (origin && ['{z}', '{x}', '{y}'].every((part) => template.includes(part))) return origin.replace('{s}', '*');
  refuse('--tiles must look like https://tile.example.org/{z}/{x}/{y}.png');
}

/** Refuses what would be unsafe, before anything is started. */
export function checkOptions(options: ServiceOptions): void {
  const { token, tiles, timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  if (options.host === '') refuse('--host is empty. Give an address, such as 127.0.0.1.');
  if (tiles !== undefined) tileSource(tiles);
  if (!(timeout > 0)) refuse(`The timeout must be above 0 seconds, not ${timeout}.`);
  if (token && !/^[!-~]+$/.test(token)) refuse('LIFEPATHS_TOKEN may hold only ASCII letters, digits and punctuation.');
  if (!isExposed(options)) return;
  if (token && token.length < LEAST_TOKEN_LENGTH)
    refuse(
      `Beyond loopback, LIFEPATHS_TOKEN needs ${LEAST_TOKEN_LENGTH} characters or more. Try: openssl rand -hex 24`,
    );
  if (!token && !options.public) {
    refuse(
      'Other machines could read the graph at this address. Set LIFEPATHS_TOKEN to a secret that clients must send, ' +
        'or add --public for a read-only service that is open to all.',
    );
  }
}
