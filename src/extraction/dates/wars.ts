import type { TimeValue } from '../../domain/time';
import { single } from './relativeDates';

const WARS: [name: RegExp, from: number, to: number][] = [
  [/world war (?:ii|2|two)\b|second world war|\bww ?(?:ii|2)\b/, 1939, 1945],
  [/world war (?:i|1|one)\b|first world war|great war|\bww ?(?:i|1)\b/, 1914, 1918],
  [/american civil war/, 1861, 1865],
  [/spanish civil war/, 1936, 1939],
  [/korean war/, 1950, 1953],
];

/** A time told by a war whose name leaves no doubt: "after World War I". The text is in lower case. */
export function readWar(text: string, before: string): TimeValue | undefined {
  const [, from, to] = WARS.find(([name]) => name.test(text)) ?? [];
  if (!from || !to) return undefined;
  const phrase = before.slice(-14) + text;
  if (/\b(?:after|following)\b/.test(phrase)) return single({ year: to, approximate: true });
  if (/\b(?:before|prior|eve)\b/.test(phrase)) return single({ year: from, approximate: true });
  if (/\b(?:end|ended|close)\b/.test(phrase)) return single({ year: to });
  if (/\b(?:outbreak|start|beginning|began|broke out)\b/.test(phrase)) return single({ year: from });
  return { start: { year: from }, end: { year: to } };
}
