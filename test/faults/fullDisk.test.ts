import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderOf, jsonLines, lifepaths } from '../support/cli';
import { lastLine, LIVES } from './lives';

const DISK_BYTES = 64 * 2 ** 20;
const disk = folderOf();
const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', disk]).status === 0;
const env = { LIFEPATHS_HOME: disk };
const ingest = (count) => lifepaths(['ingest'], { input: jsonLines(LIVES.slice(0, count)), env });

if (!isMounted) console.warn('The full disk test is skipped: it needs the right to mount a tmpfs.');
afterAll(async () => {
  if (!isMounted) return;
  await lifepaths(['db', 'stop'], { env });
  spawnSync('umount', ['--lazy', disk]);
});

(isMounted ? test : test.skip)('a full disk is named, loses nothing, and needs only space to carry on', async () => {
  expect((await ingest(5)).status).toBe(0);
  const filler = path.join(disk, 'filler');
  expect(() => writeFileSync(filler, Buffer.alloc(DISK_BYTES))).toThrow('ENOSPC');

  const inMidWrite = await ingest(40);
  expect(inMidWrite.status).toBe(1);
  expect(inMidWrite.stderr).toMatch(
    /^read 40, stored 0, skipped 5, failed 35\nlifepaths: The disk of Neo4j .* is full.*\n$/,
  );
  expect((await ingest(40)).stderr).toMatch(/^lifepaths: The disk of .* is full \(0 MB free\).*\n$/);

  rmSync(filler);
  expect(lastLine(await ingest(40))).toBe('read 40, stored 35, skipped 5, failed 0');
});

(existsSync('/dev/full') ? test : test.skip)('output to a full disk (needs /dev/full) is an error of one line', () => {
  const full = openSync('/dev/full', 'w');
  const options = { input: jsonLines(LIVES.slice(0, 1)), stdio: ['pipe', full, 'pipe'], encoding: 'utf8' };
  const result = spawnSync(process.execPath, ['dist/cli/main.js', 'extract'], options);
  closeSync(full);
  expect([result.status, lastLine(result)]).toEqual([1, expect.stringMatching(/^lifepaths: The disk is full/)]);
});
