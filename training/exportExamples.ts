/** Turns the labelled data into the trainer's examples, with the same code that reads text at run time. */
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { byId } from '../src/domain/collections';
import { Network } from '../src/extraction/network';
import { biographyExamples } from './examples/biographyExamples';
import { candidateExamples, rewritten, type ActivityCandidate } from './examples/candidateExamples';
import type { Example } from './examples/example';
import { readJsonLines, splitHeldOut, type Biography, type Teacher } from './examples/labelled';
import { labelledPassages } from './examples/passages';
import { travelogueExamples, type Travelogue } from './examples/travelogueExamples';

async function main(data: string, folder: string, earlierModel: string | undefined): Promise<void> {
  const read = <T>(file: string): T[] => readJsonLines<T>(path.join(data, file));
  const writeLines = (file: string, lines: object[]): void => {
    writeFileSync(path.join(folder, file), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  };
  async function write<T>(
    name: string,
    records: T[],
    examplesOf: (record: T) => Example[] | Promise<Example[]>,
  ): Promise<void> {
    const examples: Example[] = [];
    for (const record of records) examples.push(...(await examplesOf(record)));
    writeLines(`${name}.examples.jsonl`, examples);
    console.log(`${name}: ${examples.length} examples`);
  }

  mkdirSync(folder, { recursive: true });
  const earlier = earlierModel === undefined ? undefined : await Network.load(earlierModel);
  const teachers = byId(read<Teacher>('teacher.jsonl.gz'));
  const ofBiography = (document: Biography): Promise<Example[]> =>
    biographyExamples(document, teachers.get(document.id), earlier);
  const biographies = splitHeldOut(read<Biography>('biographies/train.jsonl'));
  await write('held-out', biographies.heldOut, ofBiography);
  await write('biographies', biographies.trained, ofBiography);
  writeLines('held-out.biographies.jsonl', biographies.heldOut);
  // The other sources have no teacher, or no use before the model can read.
  if (!earlier) return;

  const candidates = splitHeldOut(read<ActivityCandidate>('candidates/activity-train.jsonl'));
  writeLines('held-out.candidates.jsonl', candidates.heldOut);
  writeLines('candidates.jsonl', candidates.trained);
  await write('candidates', candidates.trained, (candidate) => candidateExamples(candidate, earlier));
  await write('rewrites', candidates.trained.flatMap(rewritten), (candidate) => candidateExamples(candidate, earlier));
  await write('travelogues', read<Travelogue>('travelogues/train.jsonl'), (trip) =>
    travelogueExamples(trip, teachers.get(trip.id)!),
  );
  await write('passages', labelledPassages(data), ofBiography);
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { 'earlier-model': { type: 'string' } } });
void main(positionals[0]!, positionals[1]!, values['earlier-model']);
