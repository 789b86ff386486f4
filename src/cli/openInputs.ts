import { setFlagsFromString } from 'node:v8';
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
  // By default garbage may reach three times the live heap, so that a long run peaks well above a short one.
  setFlagsFromString('--heap-growing-percent=50');
  const inputs = await findInputs(files, flags.format);
  const fetched =
    flags.wikipedia && (await import('../sources/wikipedia/api.js')).readWikipedia(flags.wikipedia, flags);
  async function* items(): AsyncGenerator<SourceItem> {
    yield* readDocuments(inputs, flags);
    if (fetched) yield* fetched;
  }
  return { items: items(), tally: new Tally(fetched ? [] : inputs, verb) };
}
