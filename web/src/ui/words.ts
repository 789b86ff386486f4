import { describeTime, parseEdtf } from '../../../src/domain/time';

export const YEAR_PATTERN = String.raw`\s*(?:[Aa][Dd] ?)?(-?\d{1,4})\s*([Bb][Cc][Ee]?)?\s*`;

/** A year as typed. The API counts 44 BC as -43. */
export function parseYear(text: string | null): number | undefined {
  const [, digits, beforeChrist] = new RegExp(`^${YEAR_PATTERN}$`).exec(text ?? '') ?? [];
  return digits === undefined ? undefined : beforeChrist ? 1 - Math.abs(Number(digits)) : Number(digits);
}

export function yearName(year: number): string {
  return describeTime({ start: { year }, end: { year } });
}

export function dateName(edtf: string | null): string | undefined {
  const value = parseEdtf(edtf ?? '');
  return value && describeTime(value);
}

export function lifeSpan({ born, died }: { born: string | null; died: string | null }): string {
  const [from, to] = [dateName(born), dateName(died)];
  return from && to ? `${from} – ${to}` : from ? `born ${from}` : to ? `died ${to}` : '';
}

export function numeral(value: number): string {
  return value.toLocaleString('en', Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** "CO_PRESENCE" and "medianKm" as words. */
export function sentenceCase(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
