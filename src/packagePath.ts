import path from 'node:path';

/** A path inside this package, the same whether the code runs from `src` or `dist`. */
export function packagePath(...parts: string[]): string {
  return path.join(__dirname, '..', ...parts);
}
