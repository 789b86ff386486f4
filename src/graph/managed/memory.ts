import { totalmem } from 'node:os';
import { LifepathsError } from '../../domain/errors';

const MEGABYTE = 2 ** 20;

/** In megabytes. Both are ceilings, which a small graph stays far below. */
export interface Memory {
  heap: number;
  pageCache: number;
}

function chosen(variable: string, least: number): number | undefined {
  const text = process.env[variable]?.trim();
  if (!text) return undefined;
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([mg])(?:i?b)?$/i.exec(text) ?? [];
  const megabytes = Math.round(Number(amount) * (unit?.toLowerCase() === 'g' ? 1024 : 1));
  if (megabytes >= least) return megabytes;
  throw new LifepathsError('BAD_INPUT', `${variable} must be a size from ${least}m, such as 4g, not "${text}".`);
}

/** A container's limit, if it has one. */
function machineMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** Left to itself Neo4j takes five eighths of the machine, which the extraction threads share. */
export function neo4jMemory(bytes = machineMemory()): Memory {
  const share = (part: number): number => Math.round((part * bytes) / MEGABYTE);
  return {
    heap: chosen('LIFEPATHS_NEO4J_HEAP', 256) ?? Math.min(4096, Math.max(1024, share(1 / 8))),
    pageCache: chosen('LIFEPATHS_NEO4J_PAGE_CACHE', 32) ?? Math.max(256, share(1 / 4)),
  };
}

/** The heap starts small, and an idle server hands back what it no longer uses. */
export function heapOptions({ heap }: Memory): string[] {
  return ['-Xms256m', `-Xmx${heap}m`, '-XX:+UseG1GC', '-XX:G1PeriodicGCInterval=60000'];
}
