import { isFailure } from '../domain/document';
import { inWorkers } from '../ingest/workerPool';
import { candidateFields } from '../sources/fields';
import { findInputs } from '../sources/findInputs';
import { readRecords } from '../sources/readRecords';
import { poolOptions, type ExtractFlags } from './options';
import { Tally } from './tally';

export async function classify(file: string, flags: ExtractFlags): Promise<void> {
  const options = poolOptions(flags);
  const tally = new Tally(await findInputs([file], 'jsonl'), 'classified');
  try {
    for await (const item of inWorkers('classify', readRecords(file, candidateFields), options)) {
      tally.read();
      tally.advance(item.position);
      if (isFailure(item)) tally.failed(item);
      else tally.done();
      await tally.print(JSON.stringify({ id: item.id, ...(isFailure(item) ? { error: item.error } : item.result) }));
    }
  } finally {
    tally.finish();
  }
}
