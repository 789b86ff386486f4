import { findInputs } from '../sources/findInputs';
import { readDocuments, type SourceItem } from '../sources/readDocuments';
import type { InputFlags } from './options';
import { Tally } from './tally';

/** The documents of the files and then those from Wikipedia, with a tally to count them. */
export async function openInputs(
  files: string[],
  flags: InputFlags,
  verb: string,
): Promise<{ items: AsyncIterable<SourceItem>; tally: Tally }> {
  const inputs = await findInputs(files, flags.format);
  const fetched =
    flags.wikipedia && (await import('../sources/wikipedia/api.js')).readWikipedia(flags.wikipedia, flags);
  async function* items(): AsyncGenerator<SourceItem> {
    yield* readDocuments(inputs, flags);
    if (fetched) yield* fetched;
  }
  return { items: items(), tally: new Tally(fetched ? [] : inputs, verb) };
}
