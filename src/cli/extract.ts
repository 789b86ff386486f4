import { isFailure, NO_SUBJECT } from '../domain/document';
import { inWorkers } from '../ingest/workerPool';
import { findInputs } from '../sources/findInputs';
import { readDocuments } from '../sources/readDocuments';
import { orStandardInput, poolOptions, type InputFlags } from './options';
import { Tally } from './tally';

export async function extract(files: string[], flags: InputFlags): Promise<void> {
  const options = poolOptions(flags);
  const inputs = await findInputs(orStandardInput(files), flags.format);
  const tally = new Tally(inputs, 'extracted');
  try {
    for await (const item of inWorkers('extract', readDocuments(inputs, flags), options)) {
      tally.read();
      tally.advance(item.position);
      if (isFailure(item)) {
        tally.failed(item);
        continue;
      }
      const { id, title, text, cleaned, kind, result } = item;
      if (!result.subject && kind !== 'travelogue') tally.note(item.source, NO_SUBJECT);
      await tally.print(JSON.stringify({ id, title, ...(cleaned && { text }), ...(result.trip ?? result) }));
      tally.done();
    }
  } finally {
    tally.finish();
  }
}
