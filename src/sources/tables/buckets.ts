import { appendFileSync, createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Transform } from 'node:stream';
import split from 'split2';

const HELD_CHARACTERS = 16_000_000;
const PREFIXES = Array.from({ length: 256 }, (_, number) => number.toString(16).padStart(2, '0'));

export interface Bucket<Item> {
  /** The start of all its keys. */
  prefix: string;
  groups: Map<string, Item[]>;
}

/** Groups items by a hexadecimal key. What does not fit in memory waits on disk, in 256 parts. */
export class Buckets<Item> {
  private held = new Map<string, string[]>();
  private characters = 0;
  private folder: string | undefined;
  private readonly spilled = new Set<string>();

  constructor(private readonly heldCharacters = HELD_CHARACTERS) {}

  add(key: string, item: Item): void {
    const [prefix, line] = [key.slice(0, 2), JSON.stringify([key, item])];
    (this.held.get(prefix) ?? this.held.set(prefix, []).get(prefix)!).push(line);
    if ((this.characters += line.length) > this.heldCharacters) this.spill();
  }

  /** Every key lies under exactly one of the prefixes. Each group keeps the order in which it was added. */
  async *read(): AsyncGenerator<Bucket<Item>> {
    if (this.folder) this.spill();
    for (const prefix of this.folder ? PREFIXES : ['']) {
      const groups = new Map<string, Item[]>();
      for await (const line of this.lines(prefix)) {
        const [key, item] = JSON.parse(line) as [string, Item];
        (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
      }
      yield { prefix, groups };
    }
  }

  readonly close = (): void => {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    process.off('exit', this.close);
  };

  private lines(prefix: string): Iterable<string> | AsyncIterable<string> {
    if (!this.spilled.has(prefix)) return [...this.held.values()].flat();
    return createReadStream(path.join(this.folder!, prefix)).compose<Transform>(split('\n'));
  }

  private spill(): void {
    if (!this.folder) process.on('exit', this.close);
    this.folder ??= mkdtempSync(path.join(tmpdir(), 'lifepaths-import-'));
    for (const [prefix, lines] of this.held) {
      appendFileSync(path.join(this.folder, prefix), `${lines.join('\n')}\n`);
      this.spilled.add(prefix);
    }
    [this.held, this.characters] = [new Map<string, string[]>(), 0];
  }
}
