import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compareText } from '../../src/domain/ids';
import { ENTRIES_FILE, NAMES_FILE, placeKey, type EntryLine, type NameLine } from '../../src/places/gazetteer';

/** Collects the gazetteer's entries and names, and writes its two files. */
export class IndexWriter {
  private readonly lines: string[] = [];
  private readonly names = new Map<string, NameLine>();
  private readonly offsets = new Map<string, number>();
  private size = 0;

  /** Returns the offset by which other lines refer to the entry. */
  add(entry: EntryLine, mainNames: string[], otherNames: string[] = []): number {
    const [offset, line] = [this.size, `${JSON.stringify(entry)}\n`];
    this.lines.push(line);
    this.size += Buffer.byteLength(line);
    this.offsets.set(entry[0], offset);
    const main = new Set(mainNames.map(placeKey));
    for (const key of new Set([...main, ...otherNames.map(placeKey)]))
      if (key) this.lineOf(key)[main.has(key) ? 1 : 2].push(offset);
    return offset;
  }

  /** Files an entry under a key that is no name. */
  file(key: string, offset: number): void {
    this.lineOf(key)[1].push(offset);
  }

  /** Records that a name meant an entry, or something in it, in so many documents. */
  teach(name: string, id: string, documents: number): void {
    const [taught, offset] = [(this.lineOf(placeKey(name))[3] ??= []), this.offsetOf(id)];
    const earlier = taught.find(([at]) => at === offset);
    if (earlier) earlier[1] += documents;
    else taught.push([offset, documents]);
  }

  offsetOf(id: string): number {
    const offset = this.offsets.get(id);
    if (offset === undefined) throw new Error(`The gazetteer has no entry ${id}`);
    return offset;
  }

  write(): void {
    mkdirSync(path.dirname(ENTRIES_FILE), { recursive: true });
    writeFileSync(ENTRIES_FILE, this.lines.join(''));
    const sorted = [...this.names.values()].sort(([a], [b]) => compareText(a, b));
    writeFileSync(NAMES_FILE, sorted.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }

  private lineOf(key: string): NameLine {
    return this.names.get(key) ?? this.names.set(key, [key, [], []]).get(key)!;
  }
}
