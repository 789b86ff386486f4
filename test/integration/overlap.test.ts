import { takeTurn } from '../../src/graph/takeTurn';
import { extractAndStore } from '../../src/ingest/extractAndStore';
import { readAhead } from '../../src/ingest/readAhead';
import { withDefaults } from '../../src/ingest/withDefaults';
import { documentOf, useGraph } from '../support/graph';

const db = useGraph();

test('extraction goes on for two more batches while a write waits', async () => {
  await db.clear();
  const documents = Array.from({ length: 600 }, (_, at) => ({ ...documentOf(`Ada ${at}`, []), position: at }));
  const listener = { advance() {}, done() {}, failed() {}, note() {} };
  let storing;
  await takeTurn(db.graph, async () => {
    await new Promise((allExtracted) => {
      const run = async (_name, document) => {
        if (document === documents.at(-1)) allExtracted(undefined);
        return document.extraction;
      };
      storing = extractAndStore(db.graph, documents, withDefaults({}), listener, { run });
    });
    expect(await db.count('(:Document)')).toBe(0);
  });
  await storing;
  expect(await db.count('(:Document)')).toBe(600);
});

test('the next batch is read while one is in use, and its failure waits its turn', async () => {
  const read = jest.fn().mockResolvedValueOnce('first').mockRejectedValue(new Error('cut off'));
  const ahead = readAhead(
    (async function* () {
      for (;;) yield await read();
    })(),
  );
  expect((await ahead.next()).value).toBe('first');
  expect(read).toHaveBeenCalledTimes(2);
  await expect(ahead.next()).rejects.toThrow('cut off');
});
