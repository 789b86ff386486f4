import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { sum } from 'simple-statistics';
import { packagePath } from '../../src/packagePath';
import { library, lifepaths, type Timing } from '../command';
import { range } from '../inputs/random';
import { candidates, examplePages } from '../inputs/texts';
import { measure, report, secondsOf, timeEach } from '../report';
import { withService } from '../service';
import { settings, sized } from '../settings';
import { scratchFile, stopDatabase, useEmptyDatabase } from '../workspace';

type Speed = Timing & { wordsPerSecond: number; timesPeer?: number };

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trimEnd().split('\n');
const textOf = (line: string): string => (JSON.parse(line) as { text: string }).text;
const wordsIn = (lines: string[]): number => sum(lines.map((line) => textOf(line).trim().split(/\s+/).length));
const pages = (): string[] => (settings.pages ? linesOf(settings.pages) : examplePages(sized(2000)));
const firstTenth = (lines: string[]): string[] => lines.slice(0, Math.ceil(lines.length / 10));

// Later parts of the run are compared with these.
let peer: { wordsPerSecond: number } | undefined;
let extracted: Speed | undefined;

async function speed(command: string, lines: string[]): Promise<Speed> {
  const timing = await lifepaths([command, await scratchFile('pages.jsonl', lines)]);
  const words = wordsIn(lines);
  const wordsPerSecond = words / timing.seconds;
  return {
    ...{ pages: lines.length, words },
    ...timing,
    wordsPerSecond,
    timesPeer: peer && wordsPerSecond / peer.wordsPerSecond,
  };
}

async function timeExtract(): Promise<void> {
  await stopDatabase();
  if (settings.peer)
    peer = await measure('peer', async () => {
      const { stdout } = await promisify(exec)(settings.peer!);
      return JSON.parse(stdout.trim().split('\n').at(-1)!) as { wordsPerSecond: number };
    });
  extracted = await measure('extract', () => speed('extract', pages()));
}

export async function extract(): Promise<void> {
  await timeExtract();
  await measure('extract one page, cold', () =>
    timeEach(range(sized(5)), () => lifepaths(['extract', packagePath('examples/marie-curie.md')])),
  );
  await measure('library extract', async () => {
    const lines = firstTenth(pages());
    const documents = (await library()).extract(await scratchFile('tenth.jsonl', lines));
    let facts = 0;
    const seconds = await secondsOf(async () => {
      for await (const { extraction } of documents) facts += extraction.events.length + extraction.interactions.length;
    });
    return { pages: lines.length, facts, seconds, wordsPerSecond: wordsIn(lines) / seconds };
  });
  await measure('classify', async () => {
    const file = settings.candidates ?? (await scratchFile('candidates.jsonl', candidates(sized(300))));
    return { candidates: linesOf(file).length, ...(await lifepaths(['classify', file])) };
  });
}

async function timeTextsInGraphql(): Promise<void> {
  const inputs = pages()
    .slice(0, 1 + sized(20))
    .map((line, index) => ({ id: `sent ${index}`, text: textOf(line) }));
  const operations = {
    extractText: 'query ($input: TextInput!) { extractText(input: $input) { activities { type place { name } } } }',
    ingestText: 'mutation ($input: TextInput!) { ingestText(input: $input) { id } }',
  };
  await withService(async (ask) => {
    for (const [name, query] of Object.entries(operations))
      await measure(`GraphQL ${name}`, () => timeEach(inputs, (input) => ask(query, { input }), 1));
    await measure('GraphQL deleteDocument', () =>
      timeEach(inputs, ({ id }) => ask('mutation ($id: ID!) { deleteDocument(id: $id) }', { id }), 1),
    );
  });
}

export async function ingest(): Promise<void> {
  if (!extracted) await timeExtract();
  report('first db start', await useEmptyDatabase());
  await measure('ingest', async () => {
    const figures = await speed('ingest', pages());
    return { ...figures, shareOfExtract: extracted && figures.wordsPerSecond / extracted.wordsPerSecond };
  });
  await measure('ingest again, unchanged', async () =>
    lifepaths(['ingest', await scratchFile('pages.jsonl', pages())]),
  );
  await measure('library ingest', async () => {
    const lines = firstTenth(pages());
    const records = lines.map((line, index) => ({ id: `record ${index}`, text: textOf(line) }));
    const seconds = await secondsOf(async () => (await library()).ingest(records));
    return { pages: lines.length, seconds, wordsPerSecond: wordsIn(lines) / seconds };
  });
  await timeTextsInGraphql();
}

/** Each goes into an empty graph. */
export async function memory(): Promise<void> {
  const into = async (lines: string[]): Promise<Speed> => {
    await useEmptyDatabase();
    return speed('ingest', lines);
  };
  const tenth = await measure('memory of ingest, first tenth', () => into(firstTenth(pages())));
  await measure('memory of ingest, whole file', async () => {
    const whole = await into(pages());
    return { ...whole, timesTenth: tenth && whole.peakMb / tenth.peakMb };
  });
}
