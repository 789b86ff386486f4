import { createHash } from 'node:crypto';
import type { SourceDocument } from '../domain/document';

export interface Sighting {
  isSame: boolean;
  source: string;
  /** 0 where none is known. */
  revision: number;
}

// A row of the table: two words of the id's hash, then these.
const [DIGEST, REVISION, FILE, LINE, WIDTH] = [2, 3, 4, 5, 6];

export function revisionNumber({ revision }: SourceDocument): number {
  return /^\d{1,10}$/.test(revision ?? '') ? Number(revision) >>> 0 : 0;
}

/**
 * The documents of one run, in 24 bytes each. A Map of their strings takes ten times that, which for
 * the two million biographies of a dump is more than the model needs.
 */
export class SeenDocuments {
  private rows = new Uint32Array(1024 * WIDTH);
  private count = 0;
  /** Counted from 1, so that 0 marks an empty row. */
  private readonly files = [''];

  has(id: string): boolean {
    return this.rows[this.rowOf(...hashOf(id)) + FILE]! > 0;
  }

  /** What the run has already seen under this document's id. */
  earlier({ id }: SourceDocument, digest: string): Sighting | undefined {
    const at = this.rowOf(...hashOf(id));
    const row = this.rows.subarray(at, at + WIDTH);
    if (!row[FILE]) return undefined;
    const source = this.files[row[FILE]]! + (row[LINE] ? `:${row[LINE]}` : '');
    return { isSame: row[DIGEST] === wordOf(digest), source, revision: row[REVISION]! };
  }

  add(document: SourceDocument, digest: string): void {
    if (++this.count * WIDTH > 0.8 * this.rows.length) this.grow();
    const [, file = document.source, line = 0] = /^(.*):([1-9]\d{0,8})$/.exec(document.source) ?? [];
    if (file !== this.files.at(-1)) this.files.push(file);
    const hash = hashOf(document.id);
    const row = [...hash, wordOf(digest), revisionNumber(document), this.files.length - 1, Number(line)];
    this.rows.set(row, this.rowOf(...hash));
  }

  /** Where the row of this hash is, or belongs. */
  private rowOf(high: number, low: number): number {
    const { rows } = this;
    let at = (low % (rows.length / WIDTH)) * WIDTH;
    while (rows[at + FILE] && (rows[at] !== high || rows[at + 1] !== low)) at = (at + WIDTH) % rows.length;
    return at;
  }

  private grow(): void {
    const old = this.rows;
    this.rows = new Uint32Array(2 * old.length);
    for (let at = 0; at < old.length; at += WIDTH) {
      if (old[at + FILE]) this.rows.set(old.subarray(at, at + WIDTH), this.rowOf(old[at]!, old[at + 1]!));
    }
  }
}

function hashOf(id: string): [number, number] {
  const hash = createHash('sha256').update(id).digest();
  return [hash.readUInt32LE(0), hash.readUInt32LE(4)];
}

function wordOf(digest: string): number {
  return parseInt(digest.slice(0, 8), 16);
}
