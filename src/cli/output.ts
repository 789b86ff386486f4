/** Control characters from a document must not act on the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ');
}

/** A message for the person at the terminal. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** A line of data. Waits when the reader is slower than we are. */
export function print(line: string): Promise<void> {
  return new Promise((resolve, reject) =>
    process.stdout.write(`${line}\n`, (error) => (error ? reject(error) : resolve())),
  );
}
