import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { homeFolder } from '../../folders';

/**
 * An added dump is a hash table on disk. The places file holds a line for each name of each place, bucket after
 * bucket, and the buckets file where each bucket starts. So a search is one small read, however large the dump.
 */
export const PLACES_FILE = 'places.jsonl';
export const BUCKETS_FILE = 'buckets.bin';
export const INFO_FILE = 'info.json';
export const BUCKETS = 2 ** 16;

export type PlaceLine = [
  key: string,
  isMainName: boolean,
  geonamesId: number,
  name: string,
  kind: 'town' | 'site',
  /** The codes of its country and regions, as in "US.OH.113". */
  lands: string,
  latitude: number,
  longitude: number,
  population: number,
];

export interface DumpInfo {
  name: string;
  places: number;
  /** Changes when the content does. */
  digest: string;
}

export function dumpsFolder(): string {
  return path.join(homeFolder(), 'gazetteer');
}

export function bucketOf(key: string): number {
  return crc32(key) % BUCKETS;
}

/** The dumps that the user has added, in order of name. A folder whose name starts with a dot is still being built. */
export function addedDumps(folder = dumpsFolder()): DumpInfo[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];
  const files = names.sort().map((name) => path.join(folder, name, INFO_FILE));
  return files.filter(existsSync).map((file) => JSON.parse(readFileSync(file, 'utf8')) as DumpInfo);
}

// A file stays open while its index lives, so that work in hand outlasts the dump's removal.
const openFiles = new FinalizationRegistry(closeSync);

export class DumpIndex {
  private readonly starts: Buffer;
  private readonly file: number;

  constructor(folder: string) {
    this.starts = readFileSync(path.join(folder, BUCKETS_FILE));
    this.file = openSync(path.join(folder, PLACES_FILE), 'r');
    openFiles.register(this, this.file);
  }

  lookUp(key: string): PlaceLine[] {
    const [start, end] = [0, 1].map((step) => this.starts.readDoubleLE(8 * (bucketOf(key) + step))) as [number, number];
    const bucket = Buffer.allocUnsafe(end - start);
    readSync(this.file, bucket, 0, bucket.length, start);
    const prefix = `[${JSON.stringify(key)},`;
    const lines = bucket.toString().split('\n');
    return lines.filter((line) => line.startsWith(prefix)).map((line) => JSON.parse(line) as PlaceLine);
  }
}
