import type { ExtractedDocument, SourceDocument } from '../domain/document';
import { LifepathsError } from '../domain/errors';
import { readModelInfo, type ExtractorSettings } from '../extraction/settings';
import { documentDigests } from '../ingest/documentDigests';
import { withDefaults } from '../ingest/withDefaults';
import type { Pool, PoolOptions } from '../ingest/workerPool';

const MAX_TEXTS_AT_ONCE = 8;

/** Extracts the texts that clients send, on one thread, so that queries keep their core. */
export class TextReader {
  private readonly options: PoolOptions;
  private pool?: Promise<Pool>;
  private waiting = 0;

  constructor(settings: Partial<ExtractorSettings> = {}) {
    this.options = withDefaults({ ...settings, workers: 1 });
  }

  async extract(document: SourceDocument): Promise<ExtractedDocument & { digest: string }> {
    if (this.waiting >= MAX_TEXTS_AT_ONCE)
      throw new LifepathsError('BUSY', `${this.waiting} texts are waiting to be read. Try again shortly.`);
    this.waiting++;
    try {
      this.pool ??= import('../ingest/workerPool.js').then(({ openPool }) => openPool(this.options));
      const extraction = await (await this.pool).run('extract', document);
      const modelVersion = readModelInfo(this.options.model).version;
      return { ...document, extraction, modelVersion, digest: documentDigests(this.options)(document) };
    } finally {
      this.waiting--;
    }
  }

  async close(): Promise<void> {
    await this.pool?.then(
      (pool) => pool.close(),
      () => undefined,
    );
  }
}
