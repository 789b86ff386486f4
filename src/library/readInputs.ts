import { messageOf } from '../domain/errors';
import { documentOfRecord } from '../sources/documentOfRecord';
import { findInputs } from '../sources/findInputs';
import { readDocuments, type SourceItem } from '../sources/readDocuments';
import type { Inputs, ReadOptions } from './types';

function readRecord(record: unknown, source: string, { kind, author }: ReadOptions): SourceItem {
  try {
    return { ...documentOfRecord(record, source, { kind, author }), position: 0 };
  } catch (error) {
    return { source, error: messageOf(error), position: 0 };
  }
}

export async function* readInputs(inputs: Inputs, options: ReadOptions): AsyncGenerator<SourceItem> {
  const isMany = typeof inputs === 'object' && (Symbol.iterator in inputs || Symbol.asyncIterator in inputs);
  let number = 0;
  for await (const input of isMany ? inputs : [inputs]) {
    number++;
    if (typeof input === 'string') yield* readDocuments(await findInputs([input], options.format), options);
    else yield readRecord(input, `input ${number}`, options);
  }
}
