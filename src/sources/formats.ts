export const FORMATS = ['text', 'markdown', 'jsonl'] as const;
export type Format = (typeof FORMATS)[number];

export const EXTENSIONS: Record<string, Format> = {
  txt: 'text',
  text: 'text',
  md: 'markdown',
  markdown: 'markdown',
  jsonl: 'jsonl',
  ndjson: 'jsonl',
};

/** For input whose name does not tell. */
export function guessFormat(firstLine: string): Format {
  return /^\s*\{/.test(firstLine) ? 'jsonl' : /^(?:# |---|\+\+\+)/.test(firstLine) ? 'markdown' : 'text';
}
