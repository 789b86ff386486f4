import { setTimeout as sleep } from 'node:timers/promises';
import ky from 'ky';
import { LifepathsError, messageOf } from '../domain/errors';
import { PACKAGE } from '../packageInfo';

/** The most titles or ids that one call may name. */
export const NAMES_PER_CALL = 50;

const MAX_LAG_SECONDS = 5;
const ATTEMPTS = 6;
const LONGEST_WAIT_SECONDS = 600;
const TIMEOUT_MS = 120_000;
const BUSY_STATUSES = [429, 500, 502, 503, 504];
const BUSY_CODES = ['maxlag', 'ratelimited', 'readonly'];

export interface WikimediaOptions {
  /** The address of an `api.php`. */
  api: string;
  /** An e-mail address or a page at which Wikimedia can reach the user. LIFEPATHS_CONTACT stands in for it. */
  contact?: string;
}

/** One call to the Action API, in JSON's format version 2. Throws a LifepathsError. */
export type WikimediaClient = <Reply>(parameters: Record<string, string | number>) => Promise<Reply>;

function userAgent(contact = process.env.LIFEPATHS_CONTACT): string {
  if (!contact?.trim()) {
    throw new LifepathsError(
      'BAD_INPUT',
      'Wikimedia asks every client for a contact. Give your e-mail address or page with --contact, or in LIFEPATHS_CONTACT',
    );
  }
  return `lifepaths/${PACKAGE.version} (${contact.trim().replace(/[^ -~]+/gu, encodeURIComponent)})`;
}

/** Retry-After holds seconds or a date. */
function secondsToWait(retryAfter: string | null, attempt: number): number {
  const seconds = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter)
    : (Date.parse(retryAfter ?? '') - Date.now()) / 1000;
  return Number.isNaN(seconds) ? MAX_LAG_SECONDS * 2 ** (attempt - 1) : Math.max(0, seconds);
}

/** A client that keeps Wikimedia's etiquette: it names a contact, sends one request at a time, and waits when told to. */
export function wikimediaClient({ api, contact }: WikimediaOptions): WikimediaClient {
  if (!/^https?:\/\//.test(api) || !URL.canParse(api)) {
    throw new LifepathsError(
      'BAD_INPUT',
      `"${api}" is not the address of an API, such as https://en.wikipedia.org/w/api.php`,
    );
  }
  const http = ky.create({ headers: { 'User-Agent': userAgent(contact) }, timeout: false, throwHttpErrors: false });
  const failure = (cause: string): Error => new LifepathsError('SERVICE_FAILED', `${api} ${cause}`);

  async function call(parameters: Record<string, string | number>): Promise<unknown> {
    const searchParams = { format: 'json', formatversion: 2, maxlag: MAX_LAG_SECONDS, ...parameters };
    for (let attempt = 1; ; attempt++) {
      let response: Response;
      let reply: { error?: { code: string; info: string } } | undefined;
      try {
        response = await http.get(api, { searchParams, signal: AbortSignal.timeout(TIMEOUT_MS) });
        if (response.ok) reply = (await response.json()) as typeof reply;
        else await response.body?.cancel();
      } catch (error) {
        if (error instanceof SyntaxError) throw failure('did not answer in JSON. Is it the address of an api.php?');
        throw failure(`cannot be reached: ${messageOf((error as Error).cause ?? error)}`);
      }
      if (reply && !reply.error) return reply;
      const cause = reply?.error ? `answered "${reply.error.info}"` : `answered with status ${response.status}`;
      if (!BUSY_STATUSES.includes(response.status) && !BUSY_CODES.includes(reply?.error?.code ?? ''))
        throw failure(cause);
      const seconds = secondsToWait(response.headers.get('Retry-After'), attempt);
      if (attempt === ATTEMPTS || seconds > LONGEST_WAIT_SECONDS)
        throw failure(`is busy: it ${cause}. Try again later`);
      await sleep(1000 * seconds);
    }
  }

  let last: Promise<unknown> = Promise.resolve();
  return <Reply>(parameters: Record<string, string | number>) => {
    const reply = last.then(() => call(parameters));
    last = reply.catch(() => undefined);
    return reply as Promise<Reply>;
  };
}
