import { createHash } from 'node:crypto';

/** A stable digest of plain values, the same on every machine and in every run. */
export function digest(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 20);
}

/** Orders by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
