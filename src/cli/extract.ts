import { isFailure } from '../domain/document';
import { extractAll } from '../ingest/extractAll';
import { findInputs } from '../sources/findInputs';
import { readDocuments } from '../sources/readDocuments';
import { orStandardInput, type InputOptions } from './options';
import { print } from './output';
import { Tally } from './tally';

export async function extract(files: string[], options: InputOptions): Promise<void> {
  const inputs = await findInputs(orStandardInput(files), options.format);
  const tally = new Tally(inputs, 'extracted');
  try {
    for await (const item of extractAll(readDocuments(inputs), options)) {
      tally.read();
      tally.advance(item.position);
      if (isFailure(item)) {
        tally.failed(item);
        continue;
      }
      const { id, title, text, cleaned, extraction } = item;
      if (process.stdout.isTTY) tally.clearBar();
      await print(JSON.stringify({ id, title, ...(cleaned && { text }), ...extraction }));
      tally.done();
    }
  } finally {
    tally.finish();
  }
}
