import { LifepathsError } from '../../domain/errors';
import { singleSpaced } from '../../domain/text';
import { unguardText } from '../../export/spreadsheetText';
import { squeezed, type Field } from './fields';

/** A row's cleaned cells by field. An empty one is absent. */
export type Values = Partial<Record<Field, string>>;

// What spreadsheets, R, pandas and databases write for no value.
const MISSING = /^(?:#?N\/A|n\/a|NA|NaN|nan|NaT|NULL|null|None|\\N|[Uu]nknown|[-–—?])$/;

export function cleanCell(cell: string): string {
  return singleSpaced(
    unguardText(cell)
      .replace(/[\u200B\uFEFF]/g, '')
      .replace(/\p{Cc}/gu, ' '),
  )
    .trim()
    .normalize();
}

export function valueOf(cell: string | undefined, field?: Field): string | undefined {
  const text = cell && cleanCell(cell);
  const isNamibia = field === 'country' && text === 'NA';
  return !text || (MISSING.test(text) && !isNamibia) ? undefined : text;
}

export function refuseCell(field: string, text: string, problem: string): never {
  throw new LifepathsError('BAD_INPUT', `${field} "${text.slice(0, 60)}" ${problem}`);
}

/** A number that is too small to have thousands, so a comma can only be its decimal mark. */
function smallNumber(text: string): number {
  const plain = text.normalize('NFKC').replace(',', '.').replace('−', '-').replaceAll(' ', '');
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

export function readDegrees(field: 'latitude' | 'longitude', text: string): number {
  const [limit, sides] = field === 'latitude' ? [90, /^([^-−]*)([NS])$/i] : [180, /^([^-−]*)([EW])$/i];
  const [, number = text, side = ''] = sides.exec(text) ?? [];
  const degrees = smallNumber(number.replace('°', '')) * (/[SW]/i.test(side) ? -1 : 1);
  return Math.abs(degrees) <= limit ? degrees : refuseCell(field, text, `is not a number from -${limit} to ${limit}`);
}

export function readConfidence(text: string): number {
  const share = text.endsWith('%') ? smallNumber(text.slice(0, -1)) / 100 : smallNumber(text);
  return share >= 0 && share <= 1 ? share : refuseCell('confidence', text, 'is not a number from 0 to 1');
}

/** Makes the reader of a column that holds one of a few labels, in any case and spacing. */
export function labelReader<Label extends string>(
  field: Field,
  labels: readonly Label[],
  synonyms: Partial<Record<Label, string>> = {},
): (text: string) => Label {
  const known = new Map(
    labels.flatMap((label) => [label, ...(synonyms[label]?.split(' ') ?? [])].map((word) => [squeezed(word), label])),
  );
  return (text) =>
    known.get(squeezed(text)) ??
    refuseCell(field, text, `is none of ${labels.join(', ')}. To ignore the column, say --column ${field}=`);
}
