import { statSync } from 'node:fs';
import { lifepaths, type Timing } from '../command';
import { article, dump } from '../inputs/texts';
import { measure } from '../report';
import { sized } from '../settings';
import { scratchFile, useEmptyDatabase } from '../workspace';

export async function wikitext(): Promise<void> {
  for (const paragraphs of [5, sized(200), sized(2000)])
    await measure(`extract wikitext of ${paragraphs} paragraphs`, async () => {
      const file = await scratchFile('article.wikitext', [article(0, paragraphs)]);
      return { kilobytes: statSync(file).size / 1024, ...(await lifepaths(['extract', file])) };
    });
}

/** Two dumps, the second ten times the first. */
export async function dumps(): Promise<void> {
  await useEmptyDatabase();
  let small: Timing | undefined;
  for (const pages of [sized(20_000), sized(200_000)])
    small = await measure(`ingest a dump of ${pages} pages`, async () => {
      const file = await scratchFile('pages.xml', dump(pages, pages));
      const timing = await lifepaths(['ingest', '--workers', '1', file]);
      const megabytesPerSecond = statSync(file).size / 2 ** 20 / timing.seconds;
      return { ...timing, megabytesPerSecond, timesMemory: small && timing.peakMb / small.peakMb };
    });
}
