import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { groupBy } from '../../domain/collections';
import { LifepathsError } from '../../domain/errors';
import { withLock } from '../../graph/managed/withLock';
import { placeKey } from '../gazetteer';
import * as index from './dumpIndex';
import { readDump } from './readDump';
import { weightedPopulation, type GeoNamesRow } from './row';

/** Lines are first dealt into shards, each small enough to be put in order in memory. */
const SHARDS = 256;
const BUCKETS_PER_SHARD = index.BUCKETS / SHARDS;
const LINES_IN_MEMORY = 100_000;
/** By GeoNames feature class. Regions are built in, and roads and undersea features have no one point. */
const KINDS: Record<string, 'town' | 'site'> = { P: 'town', S: 'site', T: 'site', H: 'site', L: 'site', V: 'site' };
/** Streams have only their mouth's coordinates, and the rest span countries. */
const TOO_LONG = /^(?:STM.*|CONT|RGN.*|OCN|SEA)$/;

function linesOf(row: GeoNamesRow): [bucket: number, line: string][] {
  const { geonameId, name, asciiName, otherNames, countryCode, admin1Code, admin2Code, latitude, longitude } = row;
  const kind = KINDS[row.featureClass];
  if (!kind || !countryCode || TOO_LONG.test(row.featureCode)) return [];
  const main = [name, asciiName].map(placeKey);
  const lands = [countryCode, admin1Code, admin2Code].join('.');
  return [...new Set([...main, ...otherNames.map(placeKey)])].filter(Boolean).map((key) => {
    const size = weightedPopulation(row);
    const line: index.PlaceLine = [key, main.includes(key), +geonameId, name, kind, lands, latitude, longitude, size];
    return [index.bucketOf(key), `${JSON.stringify(line)}\n`];
  });
}

/** Returns the number of places. A shard's line starts with its bucket's place in the shard, as two hex digits. */
async function deal(file: string, folder: string): Promise<number> {
  const shards = Array.from({ length: SHARDS }, (): string[] => []);
  let [places, held] = [0, 0];
  const flush = async (): Promise<void> => {
    for (const [number, lines] of shards.entries()) await appendFile(`${folder}/${number}`, lines.splice(0).join(''));
    held = 0;
  };
  for await (const row of readDump(file)) {
    const lines = linesOf(row);
    if (lines.length) places++;
    for (const [bucket, line] of lines) {
      const place = (bucket % BUCKETS_PER_SHARD).toString(16).padStart(2, '0');
      shards[Math.floor(bucket / BUCKETS_PER_SHARD)]!.push(place + line);
    }
    if ((held += lines.length) > LINES_IN_MEMORY) await flush();
  }
  await flush();
  return places;
}

/** Joins the shards into the index's files, and returns their digest. */
async function gather(folder: string): Promise<string> {
  const [starts, hash] = [Buffer.alloc(8 * (index.BUCKETS + 1)), createHash('sha256')];
  let size = 0;
  for (let shard = 0; shard < SHARDS; shard++) {
    const lines = (await readFile(`${folder}/${shard}`, 'utf8')).match(/[^\n]*\n/g) ?? [];
    const buckets = groupBy(lines, (line) => parseInt(line.slice(0, 2), 16));
    let text = '';
    for (let place = 0; place < BUCKETS_PER_SHARD; place++) {
      const bucket = (buckets.get(place) ?? []).map((line) => line.slice(2)).join('');
      size += Buffer.byteLength(bucket);
      starts.writeDoubleLE(size, 8 * (shard * BUCKETS_PER_SHARD + place + 1));
      text += bucket;
    }
    hash.update(text);
    await appendFile(path.join(folder, index.PLACES_FILE), text);
    await rm(`${folder}/${shard}`);
  }
  await writeFile(path.join(folder, index.BUCKETS_FILE), starts);
  return hash.digest('hex');
}

/** Indexes a GeoNames dump under its file's name. An earlier one of that name stays until the new one is whole. */
export async function addDump(file: string, dumps = index.dumpsFolder()): Promise<index.DumpInfo> {
  const name = path.basename(file).replace(/^\.+|(?:\.(?:txt|tsv|csv|zip|gz|bz2))+$/gi, '') || 'geonames';
  await mkdir(dumps, { recursive: true });
  // An interrupted run leaves its draft, which the next one clears.
  const draft = path.join(dumps, '.draft');
  const clear = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
  return withLock(dumps, async () => {
    await clear(draft);
    await mkdir(draft);
    try {
      const places = await deal(file, draft);
      if (!places) throw new LifepathsError('BAD_INPUT', `${file}: holds no towns or sites of a GeoNames dump`);
      const info = { name, places, digest: await gather(draft) };
      await writeFile(path.join(draft, index.INFO_FILE), JSON.stringify(info));
      await clear(path.join(dumps, name));
      await rename(draft, path.join(dumps, name));
      return info;
    } finally {
      await clear(draft);
    }
  });
}
