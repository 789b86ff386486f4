import { SingleBar } from 'cli-progress';
import { isFailure, type Failure } from '../domain/document';
import type { InputFile } from '../sources/findInputs';
import { print, tell } from './output';

/** Counts what becomes of each document, shows progress on a terminal, and reports failures as they come. */
export class Tally {
  private readonly counts = { read: 0, done: 0, skipped: 0 };
  private readonly bar: SingleBar;
  private position = 0;
  private passed = 0;

  /** `verb` says what was done to a good document. */
  constructor(
    inputs: (InputFile | Failure)[],
    private readonly verb: string,
  ) {
    const files = inputs.flatMap((input) => (isFailure(input) ? [] : input));
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const isSized = size > 0 && !files.some((file) => file.isPipe);
    const format = `${isSized ? '{bar} {percentage}% | ' : ''}{documents} documents | {duration_formatted}`;
    this.bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, barsize: 30 });
    this.bar.start(Math.max(1, size), 0, { documents: 0 });
  }

  read(): void {
    this.counts.read++;
  }

  done(): void {
    this.counts.done++;
  }

  skipped(): void {
    this.counts.skipped++;
  }

  /** One more document is through the slow part. `position` is its end in the input, in bytes. */
  advance(position: number): void {
    this.position = Math.max(this.position, position);
    this.bar.update(this.position, { documents: ++this.passed });
  }

  failed({ source, error }: Failure): void {
    this.note(source, error);
  }

  note(source: string, message: string): void {
    this.clearBar();
    tell(`${source}: ${message}`);
  }

  /** Prints a line of data without running it into the bar. */
  print(line: string): Promise<void> {
    if (process.stdout.isTTY) this.clearBar();
    return print(line);
  }

  private clearBar(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.clearLine(0);
    process.stderr.cursorTo(0);
  }

  interrupt(): void {
    this.bar.stop();
    tell(`Stopped with ${this.counts.done} ${this.verb}. Run the same command to carry on.`);
  }

  /** Prints the closing count. A document that an error cut off counts as failed. */
  finish(): void {
    this.bar.stop();
    const { read, done, skipped } = this.counts;
    const failed = read - done - skipped;
    tell(`read ${read}, ${this.verb} ${done}, skipped ${skipped}, failed ${failed}`);
    if (failed) process.exitCode = 1;
  }
}
