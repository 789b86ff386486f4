import { rm } from 'node:fs/promises';
import path from 'node:path';
import { LifepathsError } from '../domain/errors';
import { addDump } from '../places/geonames/addDump';
import { addedDumps, dumpsFolder } from '../places/geonames/dumpIndex';
import { print, tell } from './output';

const INGEST_AGAIN = 'Run ingest again to bring stored documents up to date.';

export async function add(files: string[]): Promise<void> {
  for (const file of files) {
    tell(`Indexing ${file}`);
    const { name, places } = await addDump(file);
    tell(`Added ${name}, with ${places} places.`);
  }
  tell(INGEST_AGAIN);
}

export async function status(): Promise<void> {
  const dumps = addedDumps();
  if (!dumps.length) tell('No dump has been added. The built-in gazetteer is in use.');
  for (const { name, places } of dumps)
    await print(JSON.stringify({ name, places, folder: path.join(dumpsFolder(), name) }));
}

export async function remove(name: string): Promise<void> {
  const names = addedDumps().map((dump) => dump.name);
  if (!names.includes(name))
    throw new LifepathsError(
      'NOT_FOUND',
      `No dump is called "${name}". Those added are: ${names.join(', ') || 'none'}`,
    );
  await rm(path.join(dumpsFolder(), name), { recursive: true });
  tell(`Removed ${name}. ${INGEST_AGAIN}`);
}
