import { statSync } from 'node:fs';
import { EXPORT_FORMATS } from '../../src/export/formats';
import { lifepaths } from '../command';
import { peopleAt, PAPERS } from '../graph/population';
import { factsTable, wikidataDump } from '../inputs/tables';
import { measure } from '../report';
import { sized } from '../settings';
import { scratch, scratchFile, useEmptyDatabase } from '../workspace';

const peopleFor = (count: number): number => peopleAt(sized(count) / PAPERS.people);

/** The larger table replaces the smaller. */
export async function tables(): Promise<void> {
  await useEmptyDatabase();
  for (const [size, people] of Object.entries({ small: peopleFor(100), large: peopleFor(5000) })) {
    const lines = [...factsTable(people)];
    const [file, rows] = [await scratchFile('facts.csv', lines), lines.length - 1];
    for (const name of ['import', 'import again, unchanged'])
      await measure(`${name}, ${size}`, async () => {
        const timing = await lifepaths(['import', file]);
        return { rows, ...timing, rowsPerSecond: rows / timing.seconds };
      });
    for (const format of EXPORT_FORMATS)
      await measure(`export ${format}, ${size}`, async () => {
        const output = scratch(`${size}-${format}`);
        const timing = await lifepaths(['export', '--format', format, '-o', output]);
        return { rows, ...timing, megabytes: statSync(output).size / 2 ** 20 };
      });
  }
}

export async function wikidata(): Promise<void> {
  await useEmptyDatabase();
  await lifepaths(['import', await scratchFile('linked.csv', factsTable(peopleFor(1000)))]);
  const runs = [
    ['small', sized(500), []],
    ['large, only what is needed', sized(50_000), ['--only-needed']],
    ['large', sized(50_000), []],
  ] as const;
  for (const [size, items, flags] of runs)
    await measure(`wikidata link, ${size}`, async () => {
      const file = await scratchFile(`wikidata-${items}-${flags.length}.json`, wikidataDump(items));
      const timing = await lifepaths(['wikidata', 'link', file, ...flags]);
      return { items, ...timing, itemsPerSecond: items / timing.seconds };
    });
}
