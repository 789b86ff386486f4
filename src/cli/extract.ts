import { isFailure, isSkipped, lacksSubject, NO_SUBJECT } from '../domain/document';
import { inWorkers } from '../ingest/workerPool';
import { openInputs } from './openInputs';
import { orStandardInput, poolOptions, type InputFlags } from './options';

export async function extract(files: string[], flags: InputFlags): Promise<void> {
  const options = poolOptions(flags);
  const { items, tally } = await openInputs(orStandardInput(files, flags), flags, 'extracted');
  try {
    for await (const item of inWorkers('extract', items, options)) {
      tally.read();
      tally.advance(item.position);
      if (isFailure(item)) tally.failed(item);
      else if (isSkipped(item)) tally.skipped();
      else {
        const { id, title, url, revision, text, cleaned, result } = item;
        if (lacksSubject(item, result)) tally.note(item.source, NO_SUBJECT);
        const page = url && { url, revision };
        await tally.print(JSON.stringify({ id, title, ...page, ...(cleaned && { text }), ...(result.trip ?? result) }));
        tally.done();
      }
    }
  } finally {
    tally.finish();
  }
}
