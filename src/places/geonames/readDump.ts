import { pipeline } from 'node:stream';
import split from 'split2';
import { openPromise } from 'yauzl';
import { LifepathsError, messageOf } from '../../domain/errors';
import { checkDecoded, readLines, sourceName } from '../../sources/lines';
import { COLUMN_COUNT, parseRow, type GeoNamesRow } from './row';

const MAX_LINE_LENGTH = 100_000;
const NUMBER = /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;

/** GeoNames' archives hold one table, beside a readme. */
async function* linesOfZip(file: string): AsyncGenerator<{ text: string }> {
  const archive = await openPromise(file);
  for await (const entry of archive.eachEntry()) {
    if (!/^(?!readme|__MACOSX).*\.txt$/i.test(entry.fileName)) continue;
    const table = await archive.openReadStreamPromise(entry);
    for await (const text of pipeline(table, split({ maxLength: MAX_LINE_LENGTH }), () => undefined))
      yield { text: text as string };
  }
}

function checked(text: string): GeoNamesRow {
  checkDecoded(text);
  const fields = text.split('\t').map((field) => field.trim());
  if (fields.length < COLUMN_COUNT)
    throw new Error(`has ${fields.length} tab-separated columns, where a GeoNames dump has ${COLUMN_COUNT}`);
  const row = parseRow(fields);
  const numbers = { geonameid: fields[0]!, latitude: fields[4]!, longitude: fields[5]!, population: fields[14] || '0' };
  for (const [column, value] of Object.entries(numbers))
    if (!NUMBER.test(value)) throw new Error(`has "${value.slice(0, 40)}" as its ${column}, which is no number`);
  if (Math.abs(row.latitude) > 90 || Math.abs(row.longitude) > 180) throw new Error('has coordinates off the globe');
  if (!/^(?:[A-Z]{2})?$/.test(row.countryCode)) throw new Error('has a country code that is not two capital letters');
  return row;
}

/** The rows of a GeoNames dump, plain or compressed. */
export async function* readDump(file: string): AsyncGenerator<GeoNamesRow> {
  let number = 0;
  try {
    for await (const { text } of /\.zip$/i.test(file) ? linesOfZip(file) : readLines(file)) {
      number++;
      if (text.trim() && !/^(?:#|geoname_?id\t)/i.test(text)) yield checked(text);
    }
  } catch (error) {
    throw new LifepathsError('BAD_INPUT', `${sourceName(file, number)}: ${messageOf(error)}`);
  }
}
