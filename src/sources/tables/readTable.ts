import { pipeline, Readable } from 'node:stream';
import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { DecodeStream } from 'encoding-sniffer';
import { maxBy } from '../../domain/collections';
import { LifepathsError, messageOf } from '../../domain/errors';
import { readBytes } from '../bytes';
import { cleanCell } from './cells';
import { headerScore, layoutOf, type Layout, type LayoutOptions } from './layout';

export interface TableOptions extends LayoutOptions {
  encoding?: string;
}

export interface Row {
  /** Where it starts. */
  line: number;
  cells: string[];
}

export interface Table {
  layout: Layout;
  delimiter: string;
  /** Those below the header, but for empty ones. */
  rows: AsyncGenerator<Row>;
}

const DELIMITERS = [',', '\t', ';', '|'];
const HEAD_LENGTH = 65_536;
const HEAD_ROWS = 30;
const MAX_ROW_LENGTH = 1_000_000;
const DIALECT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_LENGTH,
};

function checkText(text: string): string {
  if (!/[\0\uFFFD]/.test(text)) return text;
  const [sample] = /.{0,20}[\0\uFFFD].{0,20}/.exec(text)!;
  throw new LifepathsError(
    'BAD_INPUT',
    `has bytes that are not text, in "${sample}". Save it as "CSV UTF-8", or name its encoding, as in --encoding windows-1252`,
  );
}

/** The header is the first row that names the most fields, under any delimiter. Titles may stand above it. */
function findHeader(head: string, options: LayoutOptions): { delimiter: string; index: number; cells: string[] } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parseText(head, { ...DIALECT, delimiter, to: HEAD_ROWS, skip_records_with_error: true }).map((written, index) => ({
      delimiter,
      index,
      cells: written.map(cleanCell),
    })),
  );
  const best = maxBy(candidates, ({ cells }) => {
    const filled = cells.filter(Boolean).length;
    return headerScore(cells, options) + filled / (filled + 1);
  });
  if (!best?.cells.some(Boolean)) throw new LifepathsError('BAD_INPUT', 'is empty');
  return best;
}

async function* rowsOf(text: AsyncIterable<string>, delimiter: string, headerIndex: number): AsyncGenerator<Row> {
  const parser = parse({ ...DIALECT, delimiter });
  // An error reaches the loop below through the parser.
  pipeline(Readable.from(text), parser, () => undefined);
  let [line, index] = [1, 0];
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      const whole = cells.join(' ');
      if (index++ > headerIndex && whole.trim()) yield { line, cells };
      line += 1 + (whole.match(/\r\n?|\n/g)?.length ?? 0);
    }
  } catch (error) {
    if (error instanceof LifepathsError) throw error;
    const cause =
      error instanceof CsvError
        ? `a quotation mark there or soon after is never closed, or a row is longer than ${MAX_ROW_LENGTH} characters`
        : messageOf(error);
    throw new LifepathsError('BAD_INPUT', `cannot be read from line ${line}: ${cause}`);
  }
}

/** Opens a CSV or TSV file, packed or not, and reads up to its header. */
export async function readTable(file: string, options: TableOptions): Promise<Table> {
  const decoder = new DecodeStream({ transportLayerEncodingLabel: options.encoding ?? 'utf-8' });
  pipeline(readBytes(file).stream, decoder, () => undefined);
  let head = '';
  try {
    for await (const chunk of decoder.iterator({ destroyOnReturn: false }))
      if ((head += checkText(chunk as string)).length > HEAD_LENGTH) break;
    const { delimiter, index, cells } = findHeader(head, options);
    const text = async function* (): AsyncGenerator<string> {
      yield head;
      for await (const chunk of decoder) yield checkText(chunk as string);
    };
    return { layout: layoutOf(cells, options), delimiter, rows: rowsOf(text(), delimiter, index) };
  } catch (error) {
    decoder.destroy();
    throw error instanceof LifepathsError
      ? error
      : new LifepathsError('BAD_INPUT', `cannot be read: ${messageOf(error)}`);
  }
}
