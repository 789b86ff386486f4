export const BATCH_DOCUMENTS = 200;
const BATCH_CHARACTERS = 1_000_000;

/** Groups documents so that each round trip to the database carries many, but no transaction grows large. */
export async function* batches<Item extends object>(
  items: AsyncIterable<Item>,
  size = BATCH_DOCUMENTS,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let characters = 0;
  for await (const item of items) {
    batch.push(item);
    characters += 'text' in item ? String(item.text).length : 0;
    if (batch.length >= size || characters >= BATCH_CHARACTERS) {
      yield batch;
      [batch, characters] = [[], 0];
    }
  }
  if (batch.length) yield batch;
}
