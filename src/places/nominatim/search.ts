import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import ky from 'ky';
import { z } from 'zod';
import { LifepathsError, messageOf } from '../../domain/errors';
import { digest } from '../../domain/ids';
import { cacheFolder } from '../../folders';
import { withLock } from '../../graph/managed/withLock';

const Results = z.array(
  z.object({
    osm_type: z.string().optional(),
    osm_id: z.number().optional(),
    lat: z.coerce.number().min(-90).max(90),
    lon: z.coerce.number().min(-180).max(180),
    category: z.string(),
    place_rank: z.number(),
    importance: z.number().nullish(),
    namedetails: z.record(z.string(), z.string()).nullish(),
    address: z.record(z.string(), z.string()).nullish(),
  }),
);
export type Result = z.infer<typeof Results>[number];

/** The public server's rule, which suits any server that others share. */
const POLITE_INTERVAL_MS = 1000;
const TIMEOUT_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 120_000;
/** After a failure, documents fail at once for this long, rather than each wait for a server that is down. */
const REST_MS = 30_000;
const FIXED = { format: 'jsonv2', addressdetails: 1, namedetails: 1, limit: 10, 'accept-language': 'en' };

export function isPublicNominatim({ hostname }: URL): boolean {
  return /(?:^|\.)(?:openstreetmap|osm)\.org\.?$/.test(hostname);
}

function intervalFor(url: URL): number {
  const rate = Number(process.env.LIFEPATHS_NOMINATIM_RATE?.trim() || 1);
  if (!(rate > 0))
    throw new LifepathsError('BAD_INPUT', 'LIFEPATHS_NOMINATIM_RATE must be a number of requests a second, above 0');
  return Math.max(1000 / rate, isPublicNominatim(url) ? POLITE_INTERVAL_MS : 0);
}

async function readIfThere(file: string): Promise<string | undefined> {
  return readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

async function request(url: URL, interval: number): Promise<Result[]> {
  const contact = process.env.LIFEPATHS_CONTACT?.trim();
  try {
    const response = await ky.get(url, {
      headers: { 'User-Agent': contact ? `lifepaths (${encodeURI(contact)})` : 'lifepaths' },
      timeout: TIMEOUT_MS,
      signal: AbortSignal.timeout(TIMEOUT_MS + 2 * LONGEST_RETRY_AFTER_MS),
      retry: { limit: 2, delay: (attempt) => attempt * interval, maxRetryAfter: LONGEST_RETRY_AFTER_MS },
    });
    return Results.parse(await response.json());
  } catch (error) {
    const isForeign = error instanceof SyntaxError || error instanceof z.ZodError;
    const cause = isForeign ? 'its answer is not a list of places' : messageOf((error as Error).cause ?? error);
    throw new LifepathsError('SERVICE_FAILED', `Nominatim at ${url.origin} failed: ${cause}`);
  }
}

/** Asks a server, unless the answer is in the cache. The lock and the clock file hold all processes to one rate. */
export class NominatimSearch {
  private readonly folder: string;
  private last: Promise<unknown> = Promise.resolve();
  private failure?: { error: unknown; until: number };

  constructor(private readonly server: string) {
    this.folder = path.join(cacheFolder(), 'nominatim', digest(new URL(server).host));
  }

  async find(query: string, country: string | null): Promise<Result[]> {
    const url = new URL(this.server);
    url.pathname = url.pathname.replace(/\/?$/, '/search');
    for (const [name, value] of Object.entries({ q: query, ...FIXED })) url.searchParams.set(name, String(value));
    if (country) url.searchParams.set('countrycodes', country.toLowerCase());
    const file = path.join(this.folder, `${digest(url.href)}.json`);
    return JSON.parse((await readIfThere(file)) ?? (await this.inTurn(url, file))) as Result[];
  }

  private inTurn(url: URL, file: string): Promise<string> {
    const answer = this.last.then(async () => {
      if (this.failure && Date.now() < this.failure.until) throw this.failure.error;
      await mkdir(this.folder, { recursive: true });
      return withLock(this.folder, async () => (await readIfThere(file)) ?? this.fetchInto(file, url));
    });
    this.last = answer.catch(() => undefined);
    return answer;
  }

  private async fetchInto(file: string, url: URL): Promise<string> {
    const [clock, interval] = [path.join(this.folder, 'last-request'), intervalFor(url)];
    const elapsed = Date.now() - Number((await readIfThere(clock)) ?? 0);
    await sleep(Math.max(0, interval - Math.max(0, elapsed)));
    try {
      const text = JSON.stringify(await request(url, interval));
      await writeFile(`${file}.part`, text);
      await rename(`${file}.part`, file);
      return text;
    } catch (error) {
      this.failure = { error, until: Date.now() + REST_MS };
      throw error;
    } finally {
      await writeFile(clock, String(Date.now()));
    }
  }
}
